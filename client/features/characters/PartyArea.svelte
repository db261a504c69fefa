<script lang="ts">
  import Drama from '@lucide/svelte/icons/drama';
  import Plus from '@lucide/svelte/icons/plus';
  import Users from '@lucide/svelte/icons/users';
  import type { CharacterView } from '../../../shared/features/characters/schema.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { resumeEdits } from '../../table/kept-edits.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Empty from '../../ui/Empty.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { inPlay, mayEdit, plays } from './cast.ts';
  import CharacterCard from './CharacterCard.svelte';
  import { characterCommands } from './palette.ts';
  import Shelf from './Shelf.svelte';

  const table = useTable();
  const desk = useDesk();
  const party = $derived(
    inPlay(table.view)
      .filter(({ npc }) => !npc)
      .toSorted((a, b) => Number(plays(table, b.id)) - Number(plays(table, a.id))),
  );
  const npcs = $derived(inPlay(table.view).filter(({ npc }) => npc));
  const shelved = (status: string, npc: boolean) =>
    table.view.characters.filter(
      (each) => each.status === status && each.npc === npc && mayEdit(table, each),
    );

  const restore = (characterId: string) => table.send('editCharacter', { characterId, status: 'ACTIVE' });
  const copy = (copyOf: string) => table.send('addCharacters', { copyOf });

  usePalette(() => characterCommands(table, desk));
  void resumeEdits(table);
</script>

{#snippet add(what: 'PLAYER' | 'NPC', label: string)}
  <button type="button" class="small" aria-label={label} onclick={() => desk.open({ kind: 'add', what })}>
    <Plus /> Add
  </button>
{/snippet}

{#snippet cards(characters: CharacterView[])}
  <div class="stack tight">
    {#each characters as character (character.id)}<CharacterCard {character} />{/each}
  </div>
{/snippet}

<Panel title="Party" icon={Users}>
  {#snippet actions()}
    {#if table.canPlay}{@render add('PLAYER', 'Add a character')}{/if}
  {/snippet}
  {#if party.length > 0}
    {@render cards(party)}
  {:else}
    <Empty title="No characters yet">
      <p>
        {#if table.isGm}Players make their own when they join. Or add some for them to take.
        {:else if table.canPlay}Add yours: a name is enough to start.
        {:else}They appear here as the players make them.{/if}
      </p>
    </Empty>
  {/if}
  <Shelf title="Archived" characters={shelved('ARCHIVED', false)} action="Bring back" run={restore} />
</Panel>

{#if table.isGm || npcs.length > 0}
  <Panel title="NPCs" icon={Drama}>
    {#snippet actions()}
      {#if table.isGm}{@render add('NPC', 'Add NPCs')}{/if}
    {/snippet}
    {#if npcs.length > 0}
      {@render cards(npcs)}
    {:else}
      <Empty title="No NPCs in play">
        <p>Add one, or three guards at once. Players don't see their numbers.</p>
      </Empty>
    {/if}
    <Shelf title="Templates" characters={shelved('TEMPLATE', true)} action="Add one" run={copy} />
    <Shelf title="Archived" characters={shelved('ARCHIVED', true)} action="Bring back" run={restore} />
  </Panel>
{/if}
