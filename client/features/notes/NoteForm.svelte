<script lang="ts" module>
  import type { Note } from '../../../shared/features/notes/schema.ts';

  export interface NoteDraft {
    /** Null for a new note. */
    id: string | null;
    fields: Omit<Note, 'id'>;
    /** The note as it was when the form opened. */
    from: Omit<Note, 'id'>;
  }
</script>

<script lang="ts">
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import { isSame } from '../../../shared/basics/changes.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Field from '../../ui/Field.svelte';

  let { draft = $bindable(), ondone }: { draft: NoteDraft; ondone: () => void } = $props();
  const table = useTable();
  const stored = $derived(table.view.notes.find(({ id }) => id === draft.id));
  const publishes = $derived(stored?.gmOnly && draft.from.gmOnly && !draft.fields.gmOnly);

  async function save() {
    const { fields, from } = $state.snapshot(draft);
    if (await table.send('saveNote', { ...fields, id: stored?.id, from })) ondone();
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!publishes) void save();
  }
</script>

<form class="stack" {onsubmit}>
  <Field label="Title" name="title">
    <input bind:value={draft.fields.title} required maxlength={TEXT_LIMITS.name} autocomplete="off" />
  </Field>
  <Field label="Text" name="text">
    <textarea bind:value={draft.fields.text} rows="10" maxlength={TEXT_LIMITS.notes} dir="auto"></textarea>
  </Field>
  {#if draft.id && !stored}
    <p class="notice small" role="status">This note is no longer there. Saving makes a new one.</p>
  {:else if stored && stored.text !== draft.from.text}
    <p class="notice small" role="status">
      Someone else has changed this note. Saving keeps their text and yours.
    </p>
  {/if}
  <div class="row end">
    {#if table.isGm}<label class="grow">
        <input type="checkbox" bind:checked={draft.fields.gmOnly} /> For GMs only
      </label>{/if}
    <ConfirmButton
      class=""
      action="Discard"
      warning={isSame(draft.fields, draft.from) ? undefined : 'What you have typed here is lost.'}
      onconfirm={ondone}
    />
    {#if publishes}
      <ConfirmButton
        class="primary"
        action="Share the note"
        warning="Every player and spectator can then read all of {draft.fields.title}."
        onconfirm={save}
      />
    {:else}
      <button class="primary">Save the note</button>
    {/if}
  </div>
</form>
