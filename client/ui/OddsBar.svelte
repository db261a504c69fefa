<script lang="ts">
  import { formatChance } from '../../shared/dice/chance.ts';
  import type { OutcomeChance } from '../../shared/features/checks/game.ts';
  import OddsStrip from './OddsStrip.svelte';

  let { odds }: { odds: readonly OutcomeChance[] } = $props();

  const outcomes = $derived(odds.map(({ outcome, chance }) => ({ ...outcome, ...chance })));
</script>

<div class="stack tight" role="group" aria-label="Odds">
  <OddsStrip {odds} />
  <ul class={['plain', outcomes.length > 4 ? 'rows' : 'columns']}>
    {#each outcomes as { name, tone, value, fraction }, place (place)}
      <li data-tone={value > 0 ? tone : 'neutral'}>
        <span class="name">{name}</span>
        <strong class="toned display number">{formatChance({ value })}</strong>
        {#if value > 0}<span class="fraction muted number truncate" title={fraction}>
            {fraction}
          </span>{/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  ul {
    font-size: 0.75rem;
    line-height: 1.25;
  }
  .fraction {
    font-size: 0.6875rem;
  }
  .columns {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
  }
  .columns li {
    display: grid;
    align-content: start;
  }
  .columns strong {
    font-size: 1.0625rem;
  }
  .rows li {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }
  .rows .name {
    flex: 1 0 auto;
  }
  .rows strong {
    min-width: 3rem;
    order: 1;
    font-size: 0.875rem;
    line-height: 1.1;
    text-align: end;
  }
</style>
