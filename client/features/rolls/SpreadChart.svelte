<script lang="ts">
  import { plural } from '../../../shared/basics/text.ts';
  import type { Spread } from './spread.ts';

  const ENOUGH_TO_JUDGE = 20;

  let { spread }: { spread: Spread } = $props();
  const { sides, count, mean, bars, deviation } = $derived(spread);
  const tallest = $derived(Math.max(...bars.flatMap(({ seen, expected }) => [seen, expected])));
  const judgement = $derived.by(() => {
    if (count < ENOUGH_TO_JUDGE) return 'Too few to judge.';
    if (Math.abs(deviation) < 2) return 'That is ordinary luck.';
    return `That is unusually ${deviation > 0 ? 'high' : 'low'}: fair dice stray so far about one time in 20, or less.`;
  });
</script>

<section class="stack tight">
  <h3>d{sides} <small class="muted">{plural(count, 'die', 'dice')}</small></h3>
  <ol class="plain">
    {#each bars as { from, to, seen, expected } (from)}
      {const faces = $derived(from === to ? from : `${from}–${to}`)}
      <li>
        <span class="visually-hidden">{faces}: {seen} seen, {expected.toFixed(1)} expected</span>
        <span class="column" aria-hidden="true">
          <span class="seen" style:height="{(100 * seen) / tallest}%"></span>
          <span class="expected" style:height="{(100 * expected) / tallest}%"></span>
        </span>
        <span class="number" aria-hidden="true">{from === to ? from : `≤${to}`}</span>
      </li>
    {/each}
  </ol>
  <p class="small">Average <strong>{mean.toFixed(2)}</strong>, expected {(sides + 1) / 2}. {judgement}</p>
</section>

<style>
  ol {
    display: flex;
    gap: 2px;
  }
  li {
    position: relative;
    display: grid;
    flex: 1;
    font-size: 0.6875rem;
    text-align: center;
  }
  .column {
    position: relative;
    height: 5rem;
  }
  .column span {
    position: absolute;
    inset: auto 0 0;
  }
  .seen {
    margin-inline: 12%;
    border-radius: 2px 2px 0 0;
    background: var(--accent);
  }
  .expected {
    border-top: 2px dashed var(--text);
  }
</style>
