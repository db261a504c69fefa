<script lang="ts">
  import { formatChance } from '../../../shared/dice/chance.ts';
  import type { Bar } from '../../../shared/dice/odds.ts';
  import { formatRange, formatTotal } from './totals.ts';

  interface Props {
    bars: Bar[];
    /** Bars from this total up are drawn solid. */
    target: number;
  }
  let { bars, target }: Props = $props();

  const tallest = $derived(bars.reduce((best, bar) => (bar.value > best.value ? bar : best)));
  const labelEvery = $derived(Math.ceil(bars.length / (bars.some((bar) => Math.abs(bar.max) > 99) ? 4 : 11)));
  // The first bar may hold a long tail, so it is named by its inner end.
  const nameOf = (bar: Bar, index: number): string => formatTotal(index === 0 ? bar.max : bar.min);
</script>

<div
  class="histogram"
  role="img"
  aria-label="Histogram. Most likely: {formatRange(tallest)}, at {formatChance(tallest)}."
>
  {#each bars as bar, index (index)}
    <div class="column" title="{formatRange(bar)}: {formatChance(bar)}">
      <div
        class={['bar', { reaches: bar.min >= target, empty: bar.value === 0 }]}
        style:height="{(bar.value / tallest.value) * 100}%"
      ></div>
      {#if index % labelEvery === Math.floor(labelEvery / 2)}<span class="muted number">
          {nameOf(bar, index)}
        </span>{/if}
    </div>
  {/each}
</div>

<style>
  .histogram {
    display: flex;
    height: var(--histogram-height, 3rem);
    gap: 1px;
    margin-bottom: 1.1rem;
    border-bottom: 1px solid var(--edge);
  }
  .column {
    position: relative;
    display: flex;
    min-width: 0;
    flex: 1;
    align-items: flex-end;
    justify-content: center;
  }
  .column:hover {
    background: var(--accent-soft);
  }
  .bar {
    width: min(100%, 4rem);
    min-height: 1px;
    border-radius: 2px 2px 0 0;
    background: color-mix(in srgb, var(--edge) 55%, var(--surface));
    forced-color-adjust: none;
  }
  .reaches {
    background: var(--accent);
  }
  .empty {
    visibility: hidden;
  }
  span {
    position: absolute;
    top: 100%;
    font-size: 0.6875rem;
    white-space: nowrap;
  }
</style>
