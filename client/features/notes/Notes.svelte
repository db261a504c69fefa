<script lang="ts">
  import type { Note } from '../../../shared/features/notes/schema.ts';
  import { useDraft } from '../../table/draft.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Empty from '../../ui/Empty.svelte';
  import NoteForm, { type NoteDraft } from './NoteForm.svelte';

  const table = useTable();
  const draft = useDraft<NoteDraft | null>('note', () => null);

  function edit({ id, ...fields }: Omit<Note, 'id'> & { id: string | null }) {
    draft.value = { id, fields, from: { ...fields } };
  }
</script>

{#if draft.value}
  <NoteForm bind:draft={draft.value} ondone={() => draft.clear()} />
{:else}
  {#each table.view.notes as note (note.id)}
    <details class="card" open={table.view.notes.length === 1}>
      <summary>
        <bdi>{note.title}</bdi> <span class="badge">{note.gmOnly ? 'GMs only' : 'Shared'}</span>
      </summary>
      <p dir="auto">{note.text}</p>
      {#if table.canPlay}
        <div class="row end tight">
          <button type="button" class="small" onclick={() => edit(note)}> Edit </button>
          <ConfirmButton
            class="small danger"
            action="Delete"
            warning="{note.title} is deleted for everyone."
            onconfirm={() => table.send('deleteNote', { id: note.id })}
          />
        </div>
      {/if}
    </details>
  {:else}
    <Empty title="No notes yet"><p>Clues, names and debts go here, and last the whole campaign.</p></Empty>
  {/each}
  {#if table.canPlay}
    <div class="row end">
      <button
        type="button"
        class="primary"
        onclick={() => edit({ id: null, title: '', text: '', gmOnly: table.isGm })}
      >
        New note
      </button>
    </div>
  {/if}
{/if}

<style>
  details {
    overflow-wrap: anywhere;
  }
  details p {
    white-space: pre-wrap;
  }
</style>
