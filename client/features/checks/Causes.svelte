<!-- All that bears on a check, run together in a few lines, for a screen on which its preview scrolls away. -->
<script lang="ts">
  import { sentenceCase } from '../../../shared/basics/text.ts';
  import type { CheckView } from '../../../shared/features/rolls/check-schema.ts';
  import type { Visibility } from '../../../shared/features/rolls/vocabulary.ts';

  let { check, visibility = 'PUBLIC' }: { check: CheckView; visibility?: Visibility | undefined } = $props();
  /** The sheet's own numbers are no news, so they come last. */
  const counted = $derived(
    check.adjustments
      .filter(({ waived }) => !waived)
      .toSorted((a, b) => Number(!a.condition) - Number(!b.condition)),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to reach whatever scrolls) -->
<ul class="plain" aria-label="What counts, in short" tabindex="0">
  {#if visibility !== 'PUBLIC'}<li class="badge" data-tone="accent">{sentenceCase(visibility)}</li>{/if}
  {#if check.base}<li><span class="muted">Base</span> <strong>{check.base}</strong></li>{/if}
  {#each counted as { source, effect }, place (place)}
    <li><bdi class="muted">{source}</bdi> <strong>{effect}</strong></li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    max-height: 9.5em;
    flex: none;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
    margin-top: calc(-1 * var(--space-2));
    font-size: 0.75rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
    overflow-y: auto;
  }
  ul:not(:has(li)) {
    display: none;
  }
</style>
