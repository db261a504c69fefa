<script lang="ts">
  import { plural, signed } from '../../../shared/basics/text.ts';
  import type { RollEntry } from '../../../shared/features/rolls/entry-schema.ts';
  import DieFace from '../../ui/DieFace.svelte';

  interface Props {
    roll: RollEntry;
    /** The most dice to draw. */
    most: number;
    landing: boolean;
  }
  let { roll, most, landing }: Props = $props();
  const verdict = $derived(roll.__typename === 'CheckRoll' ? roll.verdict : null);
  const dice = $derived(roll.dice ?? []);
  /** The words for the rest take the room of two dice. */
  const drawn = $derived(dice.length > most ? most - 2 : most);
</script>

<div class="result row nowrap">
  <div class="row tight grow">
    {#each dice.slice(0, drawn) as die, index (index)}
      <DieFace {...die} {landing} />
    {/each}
    {#if dice.length > most}<small class="muted">
        {plural(dice.length - drawn, 'more die', 'more dice')}
      </small>{/if}
    {#if roll.total === null && !verdict}
      <DieFace sides={6} value={null} />
      <span class="muted small">The result is hidden</span>
    {/if}
  </div>
  {#if verdict}
    <p class="outcome">
      <strong class="toned display">{verdict.outcome.name}</strong>
      {#if verdict.margin !== null}<small class="muted number">margin {signed(verdict.margin)}</small>{/if}
    </p>
  {/if}
  {#if roll.total !== null}
    <p class="total display number"><span class="visually-hidden">Total</span> {roll.total}</p>
  {/if}
</div>

<style>
  .grow {
    gap: 0.125rem;
    min-width: 4.5rem;
  }
  .outcome {
    display: grid;
    line-height: 1.15;
    text-align: end;
  }
  .outcome small {
    font-size: 0.6875rem;
  }
  .total {
    flex: none;
    color: var(--tone, var(--text));
    font-size: 1.875rem;
    line-height: 1;
  }
  /* Out of the flow, it would have every roll painted again whenever the log grows. */
  .total .visually-hidden {
    position: static;
    display: inline-block;
    overflow: clip;
    clip-path: none;
  }
</style>
