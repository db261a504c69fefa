<script lang="ts">
  import { catalogueAt } from '../../../../shared/features/conditions/catalogue.ts';
  import { turnOf } from '../../../../shared/features/turns/turn-name.ts';
  import { isTrying, priceOf, WAY_OUT_OF } from '../../../../shared/games/ghostburn/actions.ts';
  import { isTurnOf } from '../../../../shared/games/ghostburn/check/gather.ts';
  import type { Ghostburn } from '../../../../shared/games/ghostburn/schema.ts';
  import { ACTIONS, type Action } from '../../../../shared/games/ghostburn/vocabulary.ts';
  import type { CharacterProps } from '../../../table/game-ui.ts';
  import { usePalette } from '../../../table/palette.svelte.ts';
  import { useTable } from '../../../table/table.svelte.ts';

  let { character, editable }: CharacterProps<Ghostburn> = $props();
  const table = useTable<Ghostburn>();

  const LABELS: Record<Action, string> = {
    MOVE: 'Move',
    STAND_UP: 'Stand up',
    BREAK_FREE: 'Break free',
    PUT_OUT_FIRE: 'Put out the fire',
    REGAIN_CONTROL: 'Regain control',
    OTHER: 'Other',
  };
  const applies = (action: Action) =>
    !WAY_OUT_OF[action] || character.conditions.some(({ name }) => name === WAY_OUT_OF[action]);
  const offered = $derived(editable ? ACTIONS.filter(applies) : []);
  const capable = $derived(
    !character.inForce.some(({ name }) => ['Incapable', 'Defeated', 'Dead'].includes(name)),
  );
  const price = (action: Action) =>
    priceOf(action, catalogueAt(table.ui.rules, table.view), table.view, {
      ...character,
      held: character.inForce,
    });
  const acting = $derived(
    capable && table.view.houseRules.countActions && isTurnOf(table.view, character.id),
  );

  function isPossible(action: Action): boolean {
    if (isTrying(action, table.view.requests, character.id)) return false;
    const { cost, forbiddenBy } = price(action);
    return table.isGm || (cost <= character.sheet.actionPoints && forbiddenBy.length === 0);
  }
  const take = (action: Action) =>
    table.send('takeGhostburnAction', {
      characterId: character.id,
      action,
      atTurn: turnOf(table.view.turns),
    });

  usePalette(() =>
    (acting ? offered : []).filter(isPossible).map((action) => ({
      label: `${LABELS[action]}: ${character.name}`,
      group: 'Actions',
      run: () => take(action),
    })),
  );
</script>

{#if acting}
  <div class="row tight small" role="group" aria-label="Actions of {character.name}">
    <strong class="badge number" data-tone="accent">{character.sheet.actionPoints} AP left</strong>
    {#each offered as action (action)}
      <button type="button" class="small quiet" disabled={!isPossible(action)} onclick={() => take(action)}>
        {LABELS[action]} <small class="muted">{price(action).cost} AP</small>
      </button>
    {/each}
  </div>
{/if}
