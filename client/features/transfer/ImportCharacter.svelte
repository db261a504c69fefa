<script lang="ts">
  import { onMount } from 'svelte';
  import { refuse } from '../../../shared/basics/refusal.ts';
  import { figure } from '../../../shared/basics/text.ts';
  import { utf8Decoder } from '../../../shared/basics/utf8.ts';
  import { CHARACTER_FILE_CHARACTERS } from '../../../shared/features/transfer/limits.ts';
  import { randomId, request } from '../../net/api.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { Task } from '../../ui/task.svelte.ts';
  import { CHARACTER_FORMATS, IMPORT_CHARACTER } from './documents.ts';
  import FileButton from './FileButton.svelte';

  const MOST = CHARACTER_FILE_CHARACTERS;

  interface Report {
    summary: string;
    details: string[];
  }

  /** Left out, the file says whether it is an NPC. */
  let { npc, hidden = false }: { npc?: boolean; hidden?: boolean } = $props();
  const table = useTable();
  const task = new Task();
  let formats = $state.raw<string[]>([]);
  let report = $state.raw<Report>();

  onMount(() =>
    new Task().run(async () => {
      formats = (await table.query<{ session: { characterFormats: string[] } }>(CHARACTER_FORMATS)).session
        .characterFormats;
    }),
  );

  async function read(chosen: File) {
    report = undefined;
    // A character takes three bytes at most, so a huge file is turned away unread.
    const file = chosen.size <= 3 * MOST ? utf8Decoder()(await chosen.arrayBuffer(), 'last') : null;
    if (file === null || file.length > MOST)
      refuse('LIMIT_EXCEEDED', `A character file can have ${figure(MOST)} characters at most.`);
    const input = { file, npc, hidden, requestId: randomId() };
    // Over HTTP, where a file that escaping makes too large is refused and doesn't drop the socket.
    report = (await request<{ importCharacter: Report }>(IMPORT_CHARACTER, { input }, table.token))
      .importCharacter;
  }
</script>

<div class="row">
  <FileButton label="Import from a file" disabled={task.busy} onpick={(file) => task.run(() => read(file))} />
  <span class="muted small">Reads {["Fairweather's character files", ...formats].join(' and ')}.</span>
</div>
{#if task.error}<p class="notice" data-tone="bad" role="alert">Nothing was imported. {task.error}</p>{/if}
<div role="status">
  {#if report}
    <div class="notice" data-tone={report.details.length > 0 ? 'mixed' : 'good'}>
      <strong>{report.summary}.</strong>
      <ul class="small">
        {#each report.details as detail, index (index)}<li>{detail}</li>{/each}
      </ul>
    </div>
  {/if}
</div>

<style>
  ul {
    margin: 0;
    padding-inline-start: var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
