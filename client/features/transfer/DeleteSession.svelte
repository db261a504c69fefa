<script lang="ts">
  import { foldName } from '../../../shared/basics/text.ts';
  import { endSeats } from '../../home/seats.ts';
  import { request } from '../../net/api.ts';
  import { navigate } from '../../router.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import { toast } from '../../ui/messages.svelte.ts';
  import { Task } from '../../ui/task.svelte.ts';
  import { DELETE_SESSION } from './documents.ts';

  const table = useTable();
  const task = new Task();
  let typed = $state('');

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const { id, name } = table.view;
    task.run(async () => {
      // Not over the socket, which would send it later if it were offline now.
      await request(DELETE_SESSION, { input: { name: typed } }, table.token);
      endSeats(({ sessionId }) => sessionId === id);
      navigate('/');
      toast(`${name} is deleted.`);
    });
  }
</script>

<form class="stack tight" {onsubmit}>
  <h3>Delete this session</h3>
  <p class="muted small">
    Its log, characters and seats are erased for everyone, and nothing can undo that. Download the archive
    first.
  </p>
  <div class="row bottom">
    <div class="grow">
      <Field label="Type its name: {table.view.name}">
        <input bind:value={typed} autocomplete="off" dir="auto" />
      </Field>
    </div>
    <button class="danger" disabled={!typed.trim() || foldName(typed) !== foldName(table.view.name)}>
      Delete for good
    </button>
  </div>
  {#if task.error}<p class="notice" data-tone="bad" role="alert">{task.error}</p>{/if}
</form>
