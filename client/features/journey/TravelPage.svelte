<script lang="ts">
  import { formatDuration, formatHours, HOUR } from '../../../shared/features/clock/time.ts';
  import {
    completePlan,
    DEFAULT_TRAVEL_RULES as rules,
    LEG_DEFAULTS,
    SETTING_OUT,
  } from '../../../shared/features/journey/defaults.ts';
  import { JOURNEY_LIMITS } from '../../../shared/features/journey/limits.ts';
  import { toPosition } from '../../../shared/features/journey/march.ts';
  import { measureRoute } from '../../../shared/features/journey/route.ts';
  import {
    BURDEN_TABLE,
    BURDENS,
    isDriven,
    MODE_TABLE,
    OFF_ROAD,
    PATH_NAMES,
    PATHS,
    TERRAIN_TABLE,
    TERRAINS,
    TRAVEL_MODES,
  } from '../../../shared/features/journey/tables.ts';
  import { DISTANCE_UNITS } from '../../../shared/features/journey/units.ts';
  import { FAIR_WEATHER } from '../../../shared/features/journey/weather.ts';
  import { addressInputs } from '../../rules/address.svelte.ts';
  import { formatFactor } from './choices.ts';
  import ItineraryTable from './ItineraryTable.svelte';
  import LegFields from './LegFields.svelte';
  import RoutePicture from './RoutePicture.svelte';
  import SpeedSum from './SpeedSum.svelte';
  import { plannedWaypoints, study } from './study.ts';

  const inputs = addressInputs(
    { ...LEG_DEFAULTS, distance: 30 },
    {
      distance: { min: 0, max: 1_000_000, fractions: true },
      wind: { min: JOURNEY_LIMITS.leastWind, max: JOURNEY_LIMITS.greatestWind, fractions: true },
      unit: DISTANCE_UNITS,
      mode: TRAVEL_MODES,
      terrain: TERRAINS,
      path: PATHS,
      burden: BURDENS,
    },
  );
  const now = 8 * HOUR;
  const result = $derived(
    study(() => ({
      route: measureRoute(completePlan({ party: [{ characterId: '' }], legs: [inputs] }), rules),
      position: toPosition(SETTING_OUT),
      now,
      outlook: { weather: FAIR_WEATHER, forecast: [] },
    })),
  );
</script>

<section class="card stack" aria-label="Calculator">
  <LegFields bind:leg={() => inputs, (leg) => Object.assign(inputs, leg)} modes={TRAVEL_MODES} />
  {#if 'refusal' in result}
    <p class="error" role="alert">{result.refusal}</p>
  {:else}
    {const { itinerary, speeds } = $derived(result)}
    {#each speeds as speed (speed)}<SpeedSum {...speed} />{/each}
    <p role="status">
      <strong>{formatHours(itinerary.movingMinutes)}</strong> on the move;
      <strong>{formatDuration((itinerary.arrival ?? now) - now)}</strong> with camps, setting out at 08:00.
    </p>
    <RoutePicture legs={[inputs]} waypoints={plannedWaypoints(result)} />
    <details>
      <summary>Day by day</summary>
      <ItineraryTable {itinerary} unit={inputs.unit} />
    </details>
  {/if}
</section>

<h2>Modes</h2>
<table>
  <thead><tr><th>Mode</th><th>Leagues an hour</th><th>Hours a day (house rule)</th></tr></thead>
  <tbody>
    {#each TRAVEL_MODES as mode (mode)}
      {const { name, leaguesPerHour, tiring } = $derived(MODE_TABLE[mode])}
      <tr>
        <th scope="row">{name}</th>
        <td>{leaguesPerHour}{isDriven(mode) ? ' (house rule)' : ''}</td>
        <td>{mode === 'SHIP' ? 24 : rules[tiring?.limit ?? 'dayHours']}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p>
  In the Chronicle System, each hour of running or galloping calls for an Endurance test at Challenging (9).
</p>

<h2>Terrain</h2>
<table>
  <thead>
    <tr>
      <th>Terrain</th>
      {#each PATHS as path (path)}<th>{PATH_NAMES[path]}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each Object.values(TERRAIN_TABLE) as { name, factor } (name)}
      <tr>
        <th scope="row">{name}</th>
        {#each PATHS as path (path)}<td>×{formatFactor(factor[path])}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
<p>
  A moderate burden multiplies speed by {formatFactor(BURDEN_TABLE.MODERATE.factor)}, and a heavy one by
  {formatFactor(BURDEN_TABLE.HEAVY.factor)}.
</p>
<p class="muted small">
  House rules: a league is 3 miles, plains never slow anyone, and boats and ships ignore terrain and burden. A
  vehicle's speed is also multiplied by {formatFactor(OFF_ROAD.TRAIL)} on a trail, and by {formatFactor(
    OFF_ROAD.TRACKLESS,
  )} where there is none.
</p>
