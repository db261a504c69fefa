<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Search from '@lucide/svelte/icons/search';
  import ChatForm from '../features/chat/ChatForm.svelte';
  import { mayUndo } from '../features/undo/undo.ts';
  import { usePalette } from '../table/palette.svelte.ts';
  import { useTable } from '../table/table.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Panel from '../ui/Panel.svelte';
  import Filters from './Filters.svelte';
  import { itemsOf } from './items.ts';
  import LogList from './LogList.svelte';
  import { LogWindow } from './window.svelte.ts';

  const table = useTable();
  const log = new LogWindow(table);
  let list: LogList;
  let searching = $state(false);
  let showingDice = $state(false);

  function search(on: boolean) {
    searching = on;
    if (on) table.area = 'log';
    else list.show(undefined);
  }

  function undoLatest() {
    const latest = itemsOf(table.entries).findLast(({ entry, undone }) => !undone && mayUndo(table, entry));
    if (!latest) return [];
    const { summary, seq } = latest.entry;
    return [{ label: `Undo: ${summary}`, group: 'Log', run: () => table.send('undo', { seq }) }];
  }

  usePalette(() => [
    ...undoLatest(),
    { label: 'Search the log', group: 'Log', run: () => search(true) },
    { label: 'My dice against the odds', group: 'Log', run: () => (showingDice = true) },
  ]);
</script>

<Panel title="Log" icon={ScrollText}>
  {#snippet actions()}
    {#if table.canPlay}
      <button type="button" class="quiet small" onclick={() => (showingDice = true)}>
        <ChartColumn /> My dice
      </button>
    {/if}
    <button
      type="button"
      class="icon small"
      aria-label="Search the log"
      aria-pressed={searching}
      onclick={() => search(!searching)}
    >
      <Search />
    </button>
  {/snippet}
  {#if searching}<Filters onchange={(filter) => list.show(filter)} />{/if}
  <LogList bind:this={list} {log} />
  {#if table.canPlay}<ChatForm />{/if}
</Panel>

<Dialog title="My dice" bind:open={showingDice}>
  <Lazy load={() => import('../features/rolls/MyDice.svelte')} />
</Dialog>
