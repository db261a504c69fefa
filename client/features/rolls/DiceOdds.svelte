<script lang="ts">
  import { formatChance } from '../../../shared/dice/chance.ts';
  import type { DiceExpression, DiceTerm } from '../../../shared/dice/expression.ts';
  import { DICE_LIMITS } from '../../../shared/dice/limits.ts';
  import { makeDice } from '../../../shared/dice/make.ts';
  import Stepper from '../../ui/Stepper.svelte';
  import Histogram from './Histogram.svelte';
  import { liveOdds } from './live-odds.svelte.ts';
  import { formatRange, formatRarity, formatTotal } from './totals.ts';

  interface Props {
    /** Null while what is typed makes no dice. */
    expression: DiceExpression | null;
    /** The total to reach. Null follows the mean. */
    target: number | null;
    /** With more bars, the whole fraction and a table of totals. */
    full?: boolean;
    /** Puts other dice in the field. */
    onretype: (dice: string) => void;
  }
  let { expression, target = $bindable(), full = false, onretype }: Props = $props();

  const live = liveOdds(() => expression && { expression, target, bars: full ? 64 : 48 });
  const odds = $derived(expression && live.answer);
  const counted = $derived(expression?.kind === 'DICE' && expression.success ? expression : null);

  /** `4d6kh3 >= 15` counts dice, though whoever typed it most likely asks about the total. */
  function askOfTotal(term: DiceTerm, total: number) {
    onretype(makeDice({ ...term, success: undefined, failure: undefined }));
    target = total;
  }
</script>

{#if odds}
  <div
    class={['odds stack tight', { stale: live.stale, full }]}
    role="group"
    aria-label="Odds"
    aria-busy={live.stale}
  >
    {#if 'refusal' in odds}
      <p class="notice small" data-tone="mixed">{odds.refusal}</p>
    {:else if odds.min !== null && odds.min === odds.max}
      <p class="notice small" data-tone="mixed">
        This always comes to {formatTotal(odds.min)}.
        {#if counted}A comparison counts the dice that meet it, one by one, and does not test their total.{/if}
      </p>
      {#if counted?.success?.operator === '>'}
        {const total = $derived(counted.success.target)}
        <button type="button" onclick={() => askOfTotal(counted, total)}>
          Show the chance of a total of at least {formatTotal(total)}
        </button>
      {/if}
    {:else}
      {const { atLeast } = $derived(odds)}
      <p class="row spread small muted number">
        <span>{formatRange(odds)}{counted ? ' successes, counted die by die' : ''}</span>
        <span>Average {formatTotal(odds.mean)}</span>
      </p>
      <Histogram bars={odds.bars} target={odds.target} />
      <div class="row bottom nowrap">
        <Stepper
          label="At least"
          whenLeft={false}
          value={target ?? odds.target}
          min={-DICE_LIMITS.total}
          max={DICE_LIMITS.total}
          onchange={(total) => (target = total)}
        />
        <p class="chance grow" aria-live={full ? 'polite' : 'off'}>
          {#if 'refusal' in atLeast}
            <span class="small">{atLeast.refusal}</span>
          {:else}
            <strong class="display number">{formatChance(atLeast)}</strong>
            {#if atLeast.exact && atLeast.fraction.length <= 40}
              <span class="small muted number truncate" title={atLeast.fraction}>{atLeast.fraction}</span>
            {/if}
          {/if}
        </p>
      </div>
      {#if odds.leftOut > 0}
        <p class="small muted">
          The chart leaves out the longest runs of explosions: {formatRarity(odds.leftOut)}.
          {#if 'exact' in atLeast}
            {atLeast.exact ? 'The chance above counts them.' : 'The chance above may be short by that much.'}
          {/if}
        </p>
      {/if}
      {#if full}
        {#if 'exact' in atLeast && atLeast.exact && atLeast.fraction.length > 40}
          <details>
            <summary>The exact fraction</summary>
            <p class="fraction small number">{atLeast.fraction}</p>
          </details>
        {/if}
        <details>
          <summary>As a table</summary>
          <table class="number">
            <thead><tr><th scope="col">Total</th><th scope="col">Chance</th></tr></thead>
            <tbody>
              {#each odds.bars.filter((bar) => bar.value > 0) as bar (bar.min)}
                <tr><th scope="row">{formatRange(bar)}</th><td>{formatChance(bar)}</td></tr>
              {/each}
            </tbody>
          </table>
        </details>
      {/if}
    {/if}
  </div>
{/if}

<style>
  /* Most answers come before the fade starts. */
  .stale {
    opacity: 0.4;
    transition: opacity 80ms 60ms;
  }
  .full {
    --histogram-height: 11rem;
    gap: var(--space-2);
  }
  .chance {
    display: grid;
    line-height: 1.2;
    text-align: end;
  }
  strong {
    color: var(--accent);
    font-size: 1.375rem;
  }
  .fraction {
    overflow-wrap: anywhere;
  }
</style>
