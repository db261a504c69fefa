<script lang="ts">
  import type { SpeedFactor } from '../../../shared/features/journey/outcome-schema.ts';
  import { formatDistance, type DistanceUnit } from '../../../shared/features/journey/units.ts';
  import { formatFactor } from './choices.ts';

  interface Props {
    factors: SpeedFactor[];
    leaguesPerHour: number;
    /** The tables are in leagues, so another unit is given beside them. */
    unit?: DistanceUnit;
  }
  let { factors, leaguesPerHour, unit = 'LEAGUES' }: Props = $props();

  const leagues = $derived(
    `${Number(leaguesPerHour.toFixed(6))} ${leaguesPerHour === 1 ? 'league' : 'leagues'}`,
  );
</script>

<p class="small">
  {#each factors as { source, value }, index (source)}
    {index > 0 ? ' × ' : ''}<span class="number">{formatFactor(value)}</span>
    <span class="muted">{source.toLowerCase()}</span>
  {/each}
  =
  {#if unit === 'LEAGUES'}
    <strong>{leagues} an hour</strong>
  {:else}
    {leagues}, or <strong>{formatDistance(leaguesPerHour, unit)} an hour</strong>
  {/if}
</p>
