<script lang="ts">
  import { catalogueAt } from '../../../shared/conditions/held.ts';
  import { isStruggling, priceOf, WAY_OUT_OF } from '../../../shared/ghostburn/actions.ts';
  import { isTurnOf } from '../../../shared/ghostburn/check/plan.ts';
  import type { Ghostburn } from '../../../shared/ghostburn/schema.ts';
  import { ACTIONS, type Action } from '../../../shared/ghostburn/vocabulary.ts';
  import type { CharacterProps } from '../../play/game-ui.ts';
  import { useTable } from '../../table/table.svelte.ts';

  let { character, editable }: CharacterProps<Ghostburn> = $props();
  const table = useTable<Ghostburn>();

  const LABELS: Record<Action, string> = {
    MOVE: 'Move',
    STAND_UP: 'Stand up',
    BREAK_FREE: 'Break free',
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
</script>

{#if capable && table.view.houseRules.countActions && isTurnOf(table.view, character.id)}
  <div class="row tight small" role="group" aria-label="Actions of {character.name}">
    <strong class="badge number" data-tone="accent">{character.sheet.actionPoints} AP left</strong>
    {#each offered as action (action)}
      {const { cost, forbiddenBy } = $derived(price(action))}
      <button
        type="button"
        class="small quiet"
        disabled={(action === 'BREAK_FREE' && isStruggling(table.view.requests, character.id)) ||
          (!table.isGm && (cost > character.sheet.actionPoints || forbiddenBy.length > 0))}
        onclick={() => table.send('takeGhostburnAction', { characterId: character.id, action })}
      >
        {LABELS[action]} <small class="muted">{cost} AP</small>
      </button>
    {/each}
  </div>
{/if}
