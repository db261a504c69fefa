<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Swords from '@lucide/svelte/icons/swords';
  import { sitsOut } from '../../../shared/features/characters/standing.ts';
  import type { Turns } from '../../../shared/features/turns/schema.ts';
  import { turnOf } from '../../../shared/features/turns/turn-name.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import Panel from '../../ui/Panel.svelte';
  import PickerButton from '../../ui/PickerButton.svelte';
  import RemoveButton from '../../ui/RemoveButton.svelte';
  import { findCharacter, inPlay, isOpen, mayEdit } from '../characters/cast.ts';
  import { endTurn, ownActorId } from './turns.ts';

  let { turns }: { turns: Turns } = $props();
  const table = useTable();

  let arranging = $state(false);

  const kind = $derived(table.ui.rules.turnKinds.find(({ code }) => code === turns.kind));
  const placed = $derived(turns.order.flatMap(({ gm, characterIds }) => (gm ? [] : characterIds)));
  const unplaced = $derived(inPlay(table.view).filter(({ id }) => !placed.includes(id)));

  const passLabel = $derived(turns.round === 0 ? 'Start round 1' : table.isGm ? 'Next turn' : 'End turn');

  const arrange = (characterIds: string[]) => table.send('setTurnOrder', { characterIds });
  const moveUp = (id: string, index: number) =>
    arrange(placed.toSpliced(index, 1).toSpliced(index - 1, 0, id));
  const stop = () => table.send('endTurns', { atTurn: turnOf(turns) });

  usePalette(() => [
    ...(table.isGm || ownActorId(table)
      ? [
          {
            label: table.isGm && turns.round > 0 ? `${passLabel}: end this turn` : passLabel,
            group: 'Turns',
            run: () => endTurn(table),
          },
        ]
      : []),
    ...(table.isGm ? [{ label: `End the ${kind?.name.toLowerCase()}`, group: 'Turns', run: stop }] : []),
  ]);
</script>

<Panel title="{kind?.name}{turns.round > 0 ? `, round ${turns.round}` : ''}" icon={Swords}>
  {#snippet actions()}
    {#if table.isGm}<Chip bind:pressed={arranging}>Arrange</Chip>{/if}
  {/snippet}
  <ol class="plain" aria-label="Order of turns">
    {#each turns.order as { gm, characterIds: [id = ''], initiative, active }, index (gm || id)}
      {const character = $derived(gm ? undefined : findCharacter(table.view, id))}
      <li class="stack tight" aria-current={active ? 'step' : undefined}>
        <div class="row nowrap tight">
          <bdi class="grow truncate">{character?.name ?? 'The GM'}</bdi>
          {#if character && sitsOut(table.ui.rules, character, turns.kind)}
            <span class="badge">Skipped</span>
          {:else if kind?.initiative}
            <span class="muted small number">{initiative ?? 'to roll'}</span>
          {/if}
          {#if arranging && character}
            <button
              type="button"
              class="icon small"
              aria-label="Move {character.name} up"
              disabled={index === 0}
              onclick={() => moveUp(id, index)}
            >
              <ArrowUp />
            </button>
            {#if placed.length > 1}
              <RemoveButton
                label="Take {character.name} out of the order"
                onclick={() => arrange(placed.toSpliced(index, 1))}
              />
            {/if}
          {/if}
        </div>
        {#if active && character && isOpen(character) && !arranging}
          <table.ui.Vitals {character} editable={mayEdit(table, character)} />
        {/if}
      </li>
    {/each}
  </ol>
  {#if arranging && unplaced.length > 0}
    <PickerButton
      class="small"
      label="Add to the order"
      items={unplaced}
      name={({ name }) => name}
      onpick={({ id }) => arrange([...placed, id])}
    >
      Add someone…
    </PickerButton>
  {/if}
  {#if table.isGm}
    <div class="row tight">
      <button type="button" class="primary grow" onclick={() => endTurn(table)}>{passLabel}</button>
      <button type="button" aria-label="Stop taking turns" onclick={stop}>Stop</button>
    </div>
  {/if}
</Panel>

<style>
  li {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
  }
  li[aria-current] {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }
  li[aria-current] bdi {
    font-weight: 700;
  }
</style>
