<script lang="ts">
  import DownloadIcon from '@lucide/svelte/icons/download';
  import { onMount } from 'svelte';
  import { download } from '../../net/files.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { Task } from '../../ui/task.svelte.ts';
  import { DOWNLOADS } from './documents.ts';
  import { save } from './save.ts';

  const LABELS = { MARKDOWN: 'Markdown', CSV: 'CSV', JSON: 'JSON', ARCHIVE: 'Download the archive' };

  interface Download {
    format: keyof typeof LABELS;
    path: string;
    fileName: string;
  }

  const table = useTable();
  const task = new Task();
  let downloads = $state.raw<Download[]>([]);
  const archive = $derived(downloads.find(({ format }) => format === 'ARCHIVE'));

  onMount(() =>
    task.run(async () => {
      ({ downloads } = (await table.query<{ session: { downloads: Download[] } }>(DOWNLOADS)).session);
    }),
  );
</script>

{#snippet offer({ format, path, fileName }: Download)}
  <button
    type="button"
    onclick={() => task.run(async () => save(fileName, await download(path, table.token)))}
  >
    <DownloadIcon />
    {LABELS[format]}
  </button>
{/snippet}

<section class="stack tight" aria-busy={task.busy}>
  <h3>The log, as you see it</h3>
  <p class="muted small">
    Markdown to read, CSV for a spreadsheet, and JSON for programs and for checking the dice with
    <code>fairweather verify</code>.
  </p>
  <div class="row">
    {#each downloads.filter((each) => each !== archive) as each (each.format)}{@render offer(each)}{/each}
  </div>
</section>
{#if archive}
  <section class="stack tight">
    <h3>The whole session</h3>
    <p class="muted small">
      Import it on the home page of any Fairweather server. It holds all that GMs see, so keep it from the
      players. Links, tokens, webhooks and other people's secret rolls stay behind.
    </p>
    <div class="row">{@render offer(archive)}</div>
  </section>
{/if}
{#if task.busy}<p class="muted small" role="status">Fetching…</p>{/if}
{#if task.error}<p class="notice" data-tone="bad" role="alert">{task.error}</p>{/if}
