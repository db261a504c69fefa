<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { CharacterView } from '../../../shared/features/characters/schema.ts';
  import { isDeadIn, joinsTurns, sitsOut } from '../../../shared/features/characters/standing.ts';
  import { useDesk, type DialogProps } from '../../table/desk.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { inPlay } from '../characters/cast.ts';

  let { code, name }: DialogProps<'turns'> = $props();
  const table = useTable();
  const desk = useDesk();
  const { rules } = table.ui;
  const form = $props.id();

  /** The GM's own ticks. Everyone else follows the table as it changes. */
  const ticks = new SvelteMap<string, boolean>();
  const joins = (character: CharacterView) => ticks.get(character.id) ?? joinsTurns(rules, character, code);

  const cast = $derived(inPlay(table.view));
  const characterIds = $derived(cast.filter(joins).map(({ id }) => id));
  const sides = $derived(
    [
      { legend: 'Asked to roll initiative', members: cast.filter(({ npc }) => !npc) },
      { legend: 'NPCs, who roll at once', members: cast.filter(({ npc }) => npc) },
    ].filter(({ members }) => members.length > 0),
  );

  function remarkOn(character: CharacterView): string | null {
    if (isDeadIn(rules, character)) return 'Dead';
    if (sitsOut(rules, character, code)) return 'Defeated';
    return character.hidden ? 'Hidden' : null;
  }

  async function start(event: SubmitEvent) {
    event.preventDefault();
    if (await table.send('startTurns', { kind: code, characterIds })) desk.close();
  }
</script>

<Dialog title="Who is in the {name.toLowerCase()}?" onclose={desk.close}>
  <form id={form} class="stack" onsubmit={start}>
    {#each sides as { legend, members } (legend)}
      <fieldset class="stack tight">
        <legend>{legend}</legend>
        {#each members as character (character.id)}
          {const remark = $derived(remarkOn(character))}
          <label>
            <input
              type="checkbox"
              bind:checked={() => joins(character), (on) => ticks.set(character.id, on)}
            />
            <bdi class="truncate">{character.name}</bdi>
            {#if remark}<span class="badge">{remark}</span>{/if}
          </label>
        {/each}
      </fieldset>
    {:else}
      <p>Nobody is in play. Add a character first.</p>
    {/each}
  </form>
  {#snippet footer()}
    <!-- To the server, an empty list means everyone. -->
    <button {form} class="primary" disabled={characterIds.length === 0}>
      Start with {characterIds.length}
    </button>
  {/snippet}
</Dialog>
