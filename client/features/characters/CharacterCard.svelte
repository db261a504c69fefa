<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Dices from '@lucide/svelte/icons/dices';
  import Eye from '@lucide/svelte/icons/eye';
  import Tag from '@lucide/svelte/icons/tag';
  import type { Component } from 'svelte';
  import { sentenceCase } from '../../../shared/basics/text.ts';
  import type { CharacterView } from '../../../shared/features/characters/schema.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import ConditionBadges from '../afflictions/ConditionBadges.svelte';
  import { activeTurn } from '../turns/turns.ts';
  import { isOpen, mayEdit, mayTake, playerOf, plays, take } from './cast.ts';
  import { revealWarning } from './secrets.ts';

  let { character }: { character: CharacterView } = $props();
  const table = useTable();
  const { composition, open } = useDesk();
  const { id, name, npc, hidden, attitude } = $derived(character);
  const editable = $derived(mayEdit(table, character));
  const player = $derived(playerOf(table.view, character));
  const isUp = $derived(activeTurn(table.view)?.characterIds.includes(id));
  const facts = $derived(
    [
      player ? `${character.borrowerId ? 'Lent to ' : ''}${player.name}` : !npc && 'No player yet',
      hidden && 'Hidden',
      npc && attitude && attitude !== table.ui.rules.neutralAttitude && sentenceCase(attitude),
      character.indoors && 'Indoors',
      character.lit && 'Has light',
      ...((plays(table, id) && character.counters) || []).map(({ name, value }) => `${name} ${value}`),
    ].filter(Boolean),
  );

  function aim() {
    if (composition.target?.id === id) composition.edit({ targetId: null });
    else composition.show({ targetId: id });
  }
</script>

{#snippet action(label: string, Icon: Component, onclick: () => unknown, pressed?: boolean)}
  <button type="button" class="icon small" aria-label={label} title={label} aria-pressed={pressed} {onclick}>
    <Icon />
  </button>
{/snippet}

<article class={['stack tight', { hidden, isUp }]} aria-label={name}>
  <header class="row nowrap">
    <button
      type="button"
      class="name quiet small grow"
      title="Open the sheet"
      aria-haspopup="dialog"
      onclick={() => open({ kind: 'sheet', characterId: id })}
    >
      <bdi class="display">{name}</bdi>
      {#if facts.length > 0}<small class="muted">{facts.join(' · ')}</small>{/if}
    </button>
    {#if hidden}
      <ConfirmButton
        class="icon small"
        aria-label="Show {name} to the players"
        action="Show {name}"
        warning={revealWarning(character, 'hidden')}
        onconfirm={() => table.send('editCharacter', { characterId: id, hidden: false })}
      >
        <Eye />
      </ConfirmButton>
    {/if}
    {#if mayTake(table, character)}
      <button type="button" class="small" aria-label="Play {name}" onclick={() => take(table, character)}>
        Play
      </button>
    {/if}
    {#if editable}
      {@render action(`Add a condition to ${name}`, Tag, () =>
        open({ kind: 'condition', characterIds: [id] }),
      )}
      {@render action(`Roll as ${name}`, Dices, () => composition.show({ characterId: id, asking: false }))}
    {/if}
    {#if table.canPlay}{@render action(`Target ${name}`, Crosshair, aim, composition.target?.id === id)}{/if}
  </header>
  {#if isOpen(character)}<table.ui.Vitals {character} {editable} />{/if}
  <ConditionBadges
    bearer={name}
    applied={character.conditions}
    inForce={character.inForce}
    removable={editable}
  />
</article>

<style>
  article {
    padding: var(--space-1) var(--space-2) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .hidden {
    border-color: var(--edge);
    border-style: dashed;
  }
  .isUp {
    box-shadow: inset 3px 0 var(--accent);
  }
  header {
    gap: 0;
  }
  .name {
    flex-wrap: wrap;
    place-content: center start;
    align-items: baseline;
    gap: 0 var(--space-2);
    padding-inline: 0;
    overflow-wrap: anywhere;
    text-align: start;
  }
  bdi {
    font-size: 1rem;
    text-decoration: underline dotted var(--edge);
    text-underline-offset: 0.2em;
  }
  small {
    font-size: 0.75rem;
    font-weight: 400;
  }
</style>
