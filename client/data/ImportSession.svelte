<script lang="ts">
  import { onMount } from 'svelte';
  import { megabytes } from '../../shared/archive/limits.ts';
  import { refuse } from '../../shared/refusal.ts';
  import { saveSeat, takeSeat } from '../home/seats.ts';
  import { randomId, request } from '../net/api.ts';
  import { upload } from '../net/files.ts';
  import Field from '../ui/Field.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import { IMPORT_TERMS } from './documents.ts';
  import FileButton from './FileButton.svelte';
  import SeatLinks, { type Imported } from './SeatLinks.svelte';

  interface Terms {
    server: { needsHostKey: boolean };
    archiveImport: { path: string; hostKeyHeader: string; maxBytes: number };
  }

  const task = new Task();
  let terms = $state.raw<Terms>();
  let hostKey = $state('');
  let imported = $state.raw<Imported>();

  onMount(() => new Task().run(async () => (terms = await request<Terms>(IMPORT_TERMS))));

  async function send(file: File) {
    terms ??= await request<Terms>(IMPORT_TERMS);
    const { path, hostKeyHeader, maxBytes } = terms.archiveImport;
    if (file.size > maxBytes) refuse('LIMIT_EXCEEDED', `An archive can be ${megabytes(maxBytes)} at most.`);
    imported = await upload<Imported>(path, file, { [hostKeyHeader]: encodeURIComponent(hostKey) });
    // At once, so that closing the tab over the list of links doesn't lose the seat.
    const { token, session } = imported;
    const key = randomId().slice(0, 8);
    saveSeat({ key, token, sessionId: session.id, sessionName: session.name, game: session.game });
  }
</script>

<div class="stack tight">
  <p class="muted small">Carry on with a session that a GM downloaded from this server or another.</p>
  {#if terms?.server.needsHostKey}
    <Field label="Key to import with" hint="This server's host key.">
      <input type="password" bind:value={hostKey} autocomplete="off" />
    </Field>
  {/if}
  <div class="row">
    <FileButton
      label="Import an archive"
      disabled={task.busy}
      onpick={(file) => task.run(() => send(file))}
    />
    <span class="muted small" role="status">{task.busy ? 'Checking every entry…' : ''}</span>
  </div>
  {#if task.error}<p class="notice" data-tone="bad" role="alert">{task.error}</p>{/if}
</div>
{#if imported}
  <SeatLinks {imported} onclose={() => imported && takeSeat(imported)} />
{/if}

<style>
  .notice {
    overflow-wrap: anywhere;
  }
</style>
