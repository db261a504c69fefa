<script lang="ts">
  import type { EntryView } from '../../../shared/engine/entry.ts';
  import { accountOf, oldLinesOf } from '../../../shared/features/journey/account.ts';
  import { isRoll } from '../../../shared/features/rolls/entries.ts';
  import type { RollEntry } from '../../../shared/features/rolls/entry-schema.ts';
  import Change from '../../log/Change.svelte';
  import { useTable } from '../../table/table.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { isLanding, markArrival } from '../rolls/roll-look.ts';
  import RollCard from '../rolls/RollCard.svelte';

  let { seq, thread, undone }: { seq: number; thread: EntryView[]; undone: boolean } = $props();
  const table = useTable();
  const began = $derived(thread.find((entry) => entry.seq === seq) ?? thread[0]);
  const latest = $derived(thread.at(-1));
  const account = $derived(accountOf(thread, table.ui.rules, table.view.characters));
  const hasOldLines = $derived(thread.some((entry) => oldLinesOf(entry).length > 0));
  let open = $state(false);

  /** A roll's card has its own lines, and the first entry's summary heads the item. */
  const linesOf = (entry: EntryView) => oldLinesOf(entry).slice(entry === began ? 1 : 0);
  const isFolded = $derived(
    account.tested || thread.some((entry) => isRoll(entry) || linesOf(entry).length > 0),
  );

  /** The account has taken in what followed from a roll, so its card doesn't say that again. */
  function forCard(roll: RollEntry): RollEntry {
    if (oldLinesOf(roll).length > 0) return roll;
    const bare = { ...roll, details: [] };
    if (isLanding(roll)) markArrival(bare);
    return bare;
  }
</script>

{#snippet list(lines: string[])}
  <ul>
    {#each lines as line, index (index)}<li>{line}</li>{/each}
  </ul>
{/snippet}

{#if began?.seq === seq && began === latest && hasOldLines}
  <Change entry={began} {undone} />
{:else if began}
  <!-- It is undone as a whole, through the entry that began it. -->
  <Change
    entry={{
      ...began,
      seq,
      summary: account.summary || began.summary,
      kind: 'JOURNEY',
      undoable: began.seq === seq ? began.undoable : thread.some(({ undoable }) => undoable),
    }}
    {undone}
  >
    {#if account.road.length > 0}{@render list(account.road)}{/if}
    {#each account.travellers as { id, lines } (id)}
      <div class="traveller">{@render list(lines)}</div>
    {/each}
    {#if isFolded}
      <details bind:open>
        <summary>{hasOldLines ? 'What happened' : 'The tests'}</summary>
        {#if open}
          <div class="stack tight">
            {#each thread as entry (entry.seq)}
              {#if isRoll(entry)}
                <RollCard roll={forCard(entry)} />
              {:else}
                {#each linesOf(entry) as line, index (index)}<p>{line}</p>{/each}
              {/if}
            {/each}
            {#if account.tested && latest}
              <Lazy load={() => import('./AdvanceTests.svelte')} props={{ seq: latest.seq }} />
            {/if}
          </div>
        {/if}
      </details>
    {/if}
    {#if !open && !undone && latest && isRoll(latest)}
      <RollCard roll={forCard(latest)} />
    {/if}
  </Change>
{/if}

<style>
  ul {
    padding-inline-start: 1rem;
  }
  .traveller {
    margin-block: var(--space-1);
  }
</style>
