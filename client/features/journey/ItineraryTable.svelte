<script lang="ts">
  import { formatTime } from '../../../shared/features/clock/time.ts';
  import type { Itinerary, March } from '../../../shared/features/journey/outcome-schema.ts';
  import { MODE_TABLE } from '../../../shared/features/journey/tables.ts';
  import { formatDistance, type DistanceUnit } from '../../../shared/features/journey/units.ts';

  let { itinerary, unit }: { itinerary: Itinerary; unit: DistanceUnit } = $props();

  const PAGE = 30;
  let shown = $state(PAGE);

  const describe = ({ from, to, mode, leg }: March) =>
    `${formatTime(from)}–${formatTime(to)} ${MODE_TABLE[mode].name.toLowerCase()}, leg ${leg + 1}`;
</script>

<table class="small">
  <thead>
    <tr><th>Day</th><th>Travel</th><th>Covers</th></tr>
  </thead>
  <tbody>
    {#each itinerary.days.slice(0, shown) as day (day.day)}
      <tr>
        <th scope="row" class="number">{day.day}</th>
        <td>
          {#each day.marches as march (march.from)}
            <div>
              {describe(march)}
              {#if march.forced}<span class="badge" data-tone="bad">past the limit</span>
              {:else if march.slowed}<span class="badge" data-tone="mixed">pace limit</span>{/if}
            </div>
          {/each}
          {#if day.camp}
            <div class="muted">
              Camp at {formatDistance(day.camp.at, unit)}, until {formatTime(day.camp.until)}
            </div>
          {:else if itinerary.arrival !== null && day === itinerary.days.at(-1)}
            <strong>Arrive at {formatTime(itinerary.arrival)}</strong>
          {/if}
        </td>
        <td class="number">{formatDistance(day.leagues, unit)}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if itinerary.days.length > shown}
  <button type="button" class="small" onclick={() => (shown += 4 * PAGE)}>Show later days</button>
{/if}

<style>
  tbody :is(th, td) {
    vertical-align: top;
  }
</style>
