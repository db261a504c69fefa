<script lang="ts">
  import type { EntryView } from '../../../shared/engine/entry.ts';
  import { advanceSummary, isRoll } from '../../../shared/features/rolls/entries.ts';
  import Change from '../../log/Change.svelte';
  import RollCard from '../rolls/RollCard.svelte';

  let { seq, thread, undone }: { seq: number; thread: EntryView[]; undone: boolean } = $props();
  const began = $derived(thread.find((entry) => entry.seq === seq) ?? thread[0]);
  const latest = $derived(thread.at(-1));
  const summary = $derived(advanceSummary(thread));
  let open = $state(false);
</script>

{#if began}
  <!-- It is undone as a whole, through the entry that began it. -->
  <Change
    entry={{
      ...began,
      seq,
      summary: summary ?? began.summary,
      kind: 'JOURNEY',
      undoable: began.seq === seq ? began.undoable : thread.some(({ undoable }) => undoable),
    }}
    {undone}
  >
    <details bind:open>
      <summary>What happened</summary>
      {#if open}
        <div class="stack tight">
          {#each thread as entry (entry.seq)}
            {#if isRoll(entry)}
              <RollCard roll={entry} />
            {:else}
              {#if entry !== began}<p>{entry.summary}</p>{/if}
              {#each entry.details as line, index (index)}<p>{line}</p>{/each}
            {/if}
          {/each}
        </div>
      {/if}
    </details>
    {#if !open && !undone && latest && isRoll(latest)}<RollCard roll={latest} />{/if}
  </Change>
{/if}
