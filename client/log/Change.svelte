<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import type { EntryView } from '../../shared/engine/entry.ts';
  import { mayUndo } from '../features/undo/undo.ts';
  import { useTable } from '../table/table.svelte.ts';
  import { iconOf } from './icons.ts';
  import Lines from './Lines.svelte';
  import Time from './Time.svelte';

  interface Props {
    entry: EntryView;
    undone?: boolean;
    /** Shown in place of the entry's own details. */
    children?: Snippet;
  }
  let { entry, undone = false, children }: Props = $props();
  const table = useTable();
  const Icon = $derived(iconOf(entry));
</script>

<div class="change small">
  <Icon />
  <div class="grow">
    <p>
      {#if undone}<s>{entry.summary}</s> (undone){:else}{entry.summary}{/if}
      <Time at={entry.at} />
    </p>
    {#if children}{@render children()}{:else}<Lines lines={entry.details} />{/if}
  </div>
  {#if !undone && mayUndo(table, entry)}
    <button
      type="button"
      class="icon small"
      title="Undo"
      aria-label="Undo: {entry.summary}"
      onclick={() => table.send('undo', { seq: entry.seq })}
    >
      <Undo />
    </button>
  {/if}
</div>

<style>
  .change {
    display: flex;
    align-items: flex-start;
    gap: var(--space-2);
    padding: 0.125rem 0 0.125rem var(--space-1);
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  .change > :global(svg) {
    margin-top: 0.15em;
    color: var(--highlight);
  }
  button {
    margin-block: calc((1.5rem - var(--tap-small)) / 2 - 0.125rem) -0.125rem;
    color: var(--muted);
  }
</style>
