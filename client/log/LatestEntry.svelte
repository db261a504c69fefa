<script lang="ts">
  import { onMount } from 'svelte';
  import { isCheck, isRoll } from '../../shared/features/rolls/entries.ts';
  import type { RollEntry } from '../../shared/features/rolls/entry-schema.ts';
  import { isLanding, toneOf } from '../features/rolls/roll-look.ts';
  import RollResult from '../features/rolls/RollResult.svelte';
  import { useTable } from '../table/table.svelte.ts';

  const OWN_ROLL_STAYS_MS = 6000;
  /** A hit has a button to press, so it stays longer, or until its damage is dealt. */
  const OWN_HIT_STAYS_MS = 30_000;

  const table = useTable();
  /** The viewer's own roll, which others' entries don't replace until there has been time to read it. */
  let own = $state.raw<RollEntry>();
  const entry = $derived(own ?? table.entries.findLast(({ summary }) => summary));

  onMount(() =>
    table.onEntry((arrived) => {
      if (isRoll(arrived) && arrived.rollerId === table.viewer.seatId) own = arrived;
      else if (arrived.threadSeq === own?.firstSeq) own = undefined;
    }),
  );
  $effect(() => {
    if (!own) return;
    const isHit = isCheck(own) && own.verdict?.damage;
    const timer = setTimeout(() => (own = undefined), isHit ? OWN_HIT_STAYS_MS : OWN_ROLL_STAYS_MS);
    return () => clearTimeout(timer);
  });
</script>

<!-- Where a narrow screen hides the log, a result still lands in sight. -->
{#if entry}
  {#key entry.seq}
    <div class="latest" data-tone={isRoll(entry) ? toneOf(entry) : undefined}>
      <div class="row tight">
        <button
          type="button"
          class={['summary', { truncate: isRoll(entry) }]}
          onclick={() => (table.area = 'log')}
        >
          <span class="visually-hidden">Open the log. Latest:</span>
          {entry.summary}
        </button>
        {#if entry.__typename === 'CheckRoll' && entry.rollerId === table.viewer.seatId}
          <div class="actions row tight"><table.ui.RollActions roll={entry} /></div>
        {/if}
      </div>
      {#if isRoll(entry)}<RollResult
          roll={entry}
          most={isCheck(entry) ? 6 : 10}
          landing={isLanding(entry)}
        />{/if}
    </div>
  {/key}
{/if}

<style>
  .latest {
    --die-size: 1.5rem;
    position: relative;
    /* One height for nearly any entry, so that the buttons above don't move under a thumb. */
    min-height: 4.75rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.125rem;
    padding: 0.125rem var(--space-3);
    border-top: 1px solid var(--line);
    background: color-mix(in srgb, var(--tone, transparent) 8%, var(--surface));
    box-shadow: inset 3px 0 var(--tone, var(--edge));
  }
  .actions {
    position: relative;
    z-index: 2;
    max-width: 100%;
  }
  /* A remark keeps to one line. */
  .actions > :global(span) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .summary {
    max-height: 3.25rem;
    overflow: hidden;
    display: block;
    min-width: 0;
    /* Buttons that need more than the rest of the line go under it. */
    flex: 1 1 4rem;
    min-height: var(--tap-small);
    padding: 0;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 400;
    text-align: start;
  }
  .summary::after {
    position: absolute;
    z-index: 1;
    inset: 0;
    content: '';
  }
</style>
