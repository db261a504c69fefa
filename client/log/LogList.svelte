<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import { onMount, tick, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { followUndoings } from '../features/undo/undoings.svelte.ts';
  import type { LogFilter } from '../net/log.ts';
  import { useTable } from '../table/table.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import Guard from '../ui/Guard.svelte';
  import { followAdvances } from './advances.svelte.ts';
  import Item from './Item.svelte';
  import { itemsOf, type LogItem } from './items.ts';
  import { markPlace } from './place.ts';
  import type { LogWindow } from './window.svelte.ts';

  const AT_END_PX = 24;
  const LOAD_AHEAD_PX = 600;

  let { log }: { log: LogWindow } = $props();
  const table = useTable();
  const undone = followUndoings(table, () => log.entries);
  const steps = followAdvances(table, () => log.entries);
  let shown: LogItem[] = [];
  // eslint-disable-next-line no-useless-assignment -- it is read the next time that this is derived
  const items = $derived((shown = itemsOf(log.entries, shown, { undone: undone(), steps: steps() })));
  const busy = $derived(log.task.busy || table.hasEarlier === undefined);
  let scroller: HTMLElement;
  /** The reader is at the end, and stays there as entries come. */
  let following = $state(true);
  let lastTop = 0;
  /** How far down the list the reader tapped a fold, since the items last changed. It may take a while to load. */
  let tappedAt: number | null = null;

  export function show(filter: LogFilter | undefined) {
    following = true;
    tappedAt = null;
    log.showLatest(filter);
    tick().then(stayAtEnd);
  }

  const showLatest = () => show(log.filter);

  function stayAtEnd() {
    if (!following || !scroller) return;
    scroller.scrollTop = scroller.scrollHeight;
    lastTop = scroller.scrollTop;
  }

  function leaveEnd() {
    following = false;
    log.hold();
  }

  function onscroll() {
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    const below = scrollHeight - scrollTop - clientHeight;
    const up = scrollTop < lastTop && below > AT_END_PX;
    lastTop = scrollTop;
    if (up) leaveEnd();
    if (following || log.task.error) return;
    if (up && scrollTop < LOAD_AHEAD_PX && log.hasOlder) log.loadOlder();
    else if (below < LOAD_AHEAD_PX && log.hasNewer) log.loadNewer();
    else if (below <= AT_END_PX && log.filter) following = true;
    else if (below <= AT_END_PX) showLatest();
  }

  function loadOlder() {
    leaveEnd();
    log.loadOlder();
  }

  function noteFoldTap({ target }: Event) {
    const fold = target instanceof Element && target.closest('summary, [data-unfolds]');
    if (fold)
      tappedAt = fold.getBoundingClientRect().top - scroller.getBoundingClientRect().top + scroller.scrollTop;
  }

  /** A fold too long to show with the end opens where it was tapped. Closing it can bring the end back. */
  function onContentResize() {
    if (tappedAt !== null && !following) onscroll();
    else if (tappedAt === null || scroller.scrollHeight - tappedAt <= scroller.clientHeight) stayAtEnd();
    else leaveEnd();
  }

  const onResize = (react: () => void) => (element: HTMLElement) => {
    const observer = new ResizeObserver(react);
    observer.observe(element);
    return () => observer.disconnect();
  };

  $effect.pre(() => {
    void items;
    tappedAt = null;
    tick().then(untrack(() => following) ? stayAtEnd : markPlace(scroller));
  });

  $effect(() => {
    if (following && log.hasNewer && !log.task.busy && !log.task.error) untrack(() => log.loadNewer());
  });

  onMount(() =>
    table.onEntry(({ seatId, kind }) => {
      const spoke = seatId === table.viewer.seatId && (kind === 'ROLL' || kind === 'CHAT');
      if (spoke && !log.filter) showLatest();
    }),
  );
</script>

<div class="frame">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to reach whatever scrolls) -->
  <div
    bind:this={scroller}
    {@attach onResize(stayAtEnd)}
    {@attach (element) => on(element, 'click', noteFoldTap, { capture: true })}
    class="scroller"
    role="group"
    aria-label="Log entries"
    aria-busy={busy}
    tabindex="0"
    {onscroll}
  >
    <div class="content stack tight" {@attach onResize(onContentResize)}>
      {#if log.hasOlder}
        <button type="button" class="quiet small" onclick={loadOlder}>
          {busy ? 'Loading…' : log.filter ? 'Search further back' : 'Show older'}
        </button>
      {/if}
      <ol class="plain">
        {#each items as item (item.key)}
          <li data-item={item.key}><Guard><Item {...item} /></Guard></li>
        {/each}
      </ol>
      {#if items.length === 0 && !busy && log.filter}
        <Empty title="Nothing matches">Try other words, or clear the filter.</Empty>
      {/if}
      {#if log.task.error}<p class="notice small" data-tone="bad" role="alert">{log.task.error}</p>{/if}
      {#if log.hasNewer && !following}
        <button type="button" class="quiet small" onclick={() => log.loadNewer()}>Show newer</button>
      {/if}
    </div>
  </div>
  {#if !following}
    <button type="button" class={['latest small', { primary: log.hasNewer }]} onclick={() => showLatest()}>
      <ArrowDown /> Latest
    </button>
  {/if}
</div>

<style>
  .frame {
    position: relative;
    min-height: 6rem;
    flex: 1;
    margin: calc(-1 * var(--space-3));
    margin-bottom: calc(-1 * var(--space-1));
  }
  .scroller {
    position: absolute;
    inset: 0;
    outline-offset: -2px;
    overflow: hidden auto;
    overflow-anchor: none;
    overscroll-behavior: contain;
  }
  .content {
    min-height: 100%;
    justify-content: flex-end;
    padding: var(--space-2);
  }
  /* Moving an entry down doesn't paint it again. */
  li {
    contain: content;
    overflow-clip-margin: var(--space-1);
    margin-top: var(--space-1);
  }
  .latest {
    position: absolute;
    inset: auto var(--space-4) var(--space-2) auto;
    box-shadow: var(--shadow-high);
  }
</style>
