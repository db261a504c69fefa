<script lang="ts">
  import type { ChatEntry } from '../../../shared/features/chat/entry.ts';
  import Time from '../../log/Time.svelte';
  import { useTable } from '../../table/table.svelte.ts';

  let { entry }: { entry: ChatEntry } = $props();
  const table = useTable();
</script>

<!-- A speech bubble, in plain text and without a frame: nothing typed can make it look like a roll's card. -->
<div class={['message', { own: entry.seatId === table.viewer.seatId }]}>
  <p class="row nowrap small muted">
    <span><bdi><strong>{entry.seatName}</strong></bdi> says</span>
    <Time at={entry.at} />
  </p>
  <p class="text" dir="auto">{entry.text}</p>
</div>

<style>
  .message {
    width: fit-content;
    max-width: 90%;
    padding: var(--space-1) var(--space-3) 0.375rem;
    overflow: hidden;
    border-radius: 0.875rem 0.875rem 0.875rem 0.125rem;
    background: var(--sunken);
    overflow-wrap: anywhere;
  }
  .own {
    margin-inline-start: auto;
    border-radius: 0.875rem 0.875rem 0.125rem;
    background: var(--accent-soft);
  }
  .text {
    white-space: pre-wrap;
  }
</style>
