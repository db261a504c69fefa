<script lang="ts">
  import type { Answer } from '../../../shared/basics/refusal.ts';
  import { formatHours, formatMoment } from '../../../shared/features/clock/time.ts';
  import { toFloat } from '../../../shared/features/journey/covered.ts';
  import type { Itinerary } from '../../../shared/features/journey/outcome-schema.ts';
  import type { JourneyPlan } from '../../../shared/features/journey/plan-schema.ts';
  import type { ForecastOrder, Journey } from '../../../shared/features/journey/schema.ts';
  import { formatDistance } from '../../../shared/features/journey/units.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import ItineraryTable from './ItineraryTable.svelte';
  import PlanRisk from './PlanRisk.svelte';
  import RoutePicture from './RoutePicture.svelte';
  import { plannedWaypoints, type Study } from './study.ts';

  interface Props {
    plans: JourneyPlan[];
    /** One for each plan. */
    studies: Answer<Study>[];
    /** The new forecast that they would be travelled under, if any. */
    forecast: ForecastOrder | null;
    nameOf: (index: number) => string;
    /** The journey that the plans would take over, if one is under way. */
    journey: Journey | null;
  }
  let { plans, studies, forecast, nameOf, journey }: Props = $props();
  const table = useTable();

  const comparing = $derived(studies.length > 1);
  const sound = $derived(
    plans.flatMap((plan, index) => {
      const studied = studies[index];
      return studied && 'route' in studied ? [{ ...studied, plan, name: nameOf(index) }] : [];
    }),
  );
  const unit = $derived(sound[0]?.route.plan.legs[0]?.unit ?? 'LEAGUES');
  const span = $derived(Math.max(...sound.map(({ route }) => route.leagues)));

  const sprints = $derived(sound.some(({ itinerary }) => itinerary.sprintHours > 0));

  const figures: Record<string, (itinerary: Itinerary) => string | number> = $derived({
    Arrives: ({ arrival }) => (arrival === null ? 'not in this weather' : formatMoment(arrival)),
    Distance: ({ leagues }) => formatDistance(leagues, unit),
    'On the move': ({ movingMinutes }) => formatHours(movingMinutes),
    Camps: ({ camps }) => camps,
    'Hours past a limit': ({ forcedHours }) => forcedHours,
    ...(sprints && { 'Hours at full speed': ({ sprintHours }: Itinerary) => sprintHours }),
  });
</script>

<div class="stack">
  {#each studies as studied, index (index)}
    {#if comparing}<h3 class="label">{nameOf(index)}</h3>{/if}
    {#if 'refusal' in studied}
      <p class="notice" data-tone="bad" role="alert">{studied.refusal}</p>
    {:else}
      {#if !journey && studied.position.marched > 0}
        <p class="notice small" data-tone="mixed">
          The party has already marched {formatHours(studied.position.marched)} today.
        </p>
      {/if}
      <RoutePicture
        legs={studied.route.plan.legs}
        place={{ leg: studied.position.leg, leagues: toFloat(studied.position.covered) }}
        waypoints={[...(journey?.waypoints ?? []), ...plannedWaypoints(studied)]}
        {span}
      />
    {/if}
  {/each}

  {#if sound.length > 0}
    <table class="small" aria-label="Summary">
      {#if comparing}
        <thead>
          <tr>
            <td></td>
            {#each sound as { name } (name)}<th>{name}</th>{/each}
          </tr>
        </thead>
      {/if}
      <tbody>
        {#each Object.entries(figures) as [label, figure] (label)}
          <tr>
            <th scope="row">{label}</th>
            {#each sound as { name, itinerary } (name)}<td>{figure(itinerary)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>

    {#if table.view.journeysHarm}
      <PlanRisk plans={sound.map(({ name, plan }) => ({ name, plan }))} {forecast} />
    {/if}

    {#each sound as { name, itinerary } (name)}
      <details>
        <summary>Day by day{comparing ? `: ${name}` : ''}</summary>
        <ItineraryTable {itinerary} {unit} />
      </details>
    {/each}
  {/if}
</div>
