<script lang="ts">
  import { onMount } from 'svelte';
  import { megabytes } from '../../../shared/archive/limits.ts';
  import { refuse } from '../../../shared/basics/refusal.ts';
  import { keepSeat, type SeatGrant } from '../../home/seats.ts';
  import { request } from '../../net/api.ts';
  import { upload } from '../../net/files.ts';
  import Field from '../../ui/Field.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import { IMPORT_TERMS } from './documents.ts';
  import FileButton from './FileButton.svelte';
  import { lastImport, type SeatLink } from './imported.ts';

  interface Terms {
    server: { needsHostKey: boolean };
    archiveImport: { path: string; hostKeyHeader: string; maxBytes: number };
  }

  let { ondone }: { ondone: () => void } = $props();
  const task = new Task();
  let terms = $state.raw<Terms>();
  let hostKey = $state('');

  onMount(() => new Task().run(async () => (terms = await request<Terms>(IMPORT_TERMS))));

  async function send(file: File) {
    terms ??= await request<Terms>(IMPORT_TERMS);
    const { path, hostKeyHeader, maxBytes } = terms.archiveImport;
    if (file.size > maxBytes) refuse('LIMIT_EXCEEDED', `An archive can be ${megabytes(maxBytes)} at most.`);
    const headers = { [hostKeyHeader]: encodeURIComponent(hostKey) };
    const grant = await upload<SeatGrant & { seats: SeatLink[] }>(path, file, headers);
    lastImport.value = { key: keepSeat(grant).key, sessionName: grant.session.name, seats: grant.seats };
    ondone();
  }
</script>

<div class="stack tight">
  <p class="muted small">Carry on with a session that a GM downloaded from this server or another.</p>
  {#if terms?.server.needsHostKey}
    <Field label="Key to import with" name="hostKey" hint="This server's host key.">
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

<style>
  .notice {
    overflow-wrap: anywhere;
  }
</style>
