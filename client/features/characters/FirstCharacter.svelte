<script lang="ts">
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { useDraft } from '../../table/draft.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { toast } from '../../ui/messages.svelte.ts';
  import { inPlay, mayTake, take } from './cast.ts';

  const table = useTable();
  const desk = useDesk();
  const free = $derived(inPlay(table.view).filter((character) => mayTake(table, character)));
  const typed = useDraft('first-character', () => '');

  async function create(event: SubmitEvent) {
    event.preventDefault();
    const name = typed.value.trim() || table.viewer.name;
    const [characterId] = (await table.send('addCharacters', { name }))?.addedIds ?? [];
    if (!characterId) return;
    typed.clear();
    toast('Ready to roll.', 'good', {
      label: 'Fill in the sheet',
      run: () => desk.open({ kind: 'sheet', characterId }),
    });
  }
</script>

<section class="notice stack tight" aria-label="Your character">
  <p class="display">Who are you playing?</p>
  {#if free.length > 0}
    <div class="row tight">
      {#each free as character (character.id)}
        <button type="button" class="free" onclick={() => take(table, character)}>
          <span class="truncate">Play {character.name}</span>
        </button>
      {/each}
    </div>
  {/if}
  <form class="row tight nowrap" onsubmit={create}>
    <input
      class="grow"
      aria-label="Your character's name"
      placeholder="A new character's name"
      maxlength={TEXT_LIMITS.name}
      autocomplete="off"
      bind:value={typed.value}
    />
    <button>Create</button>
  </form>
</section>

<style>
  .free {
    flex: auto;
  }
  button {
    max-width: 100%;
  }
</style>
