<script lang="ts">
  import { formatMoment, isNight } from '../../../shared/features/clock/time.ts';
  import { parseRatio, toFloat } from '../../../shared/features/journey/covered.ts';
  import { PLAN_DEFAULTS } from '../../../shared/features/journey/defaults.ts';
  import { prospectOf } from '../../../shared/features/journey/prospect.ts';
  import type { Journey } from '../../../shared/features/journey/schema.ts';
  import { titleOf } from '../../../shared/features/journey/title.ts';
  import { formatDistance } from '../../../shared/features/journey/units.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Fold from '../../ui/Fold.svelte';
  import { lazily } from '../../ui/lazily.ts';
  import RoutePicture from './RoutePicture.svelte';
  import { plannedWaypoints, study } from './study.ts';

  const ItineraryTable = lazily(() => import('./ItineraryTable.svelte'));

  let { journey }: { journey: Journey } = $props();
  const table = useTable();

  const { plan, progress, arrivedAt, roadHidden } = $derived(journey);
  const unknownAhead = $derived(roadHidden && !table.isGm && arrivedAt === null);
  const studied = $derived(
    unknownAhead || arrivedAt !== null ? null : study(() => prospectOf(table.ui.rules, table.view, journey)),
  );
  const sound = $derived(studied && 'itinerary' in studied ? studied : null);
  const ahead = $derived(sound?.itinerary);
  const unit = $derived(plan.legs[0]?.unit ?? 'LEAGUES');
  const camped = $derived(progress.campUntil !== null);
</script>

<RoutePicture
  legs={plan.legs}
  place={{ leg: progress.leg, leagues: toFloat(parseRatio(progress.covered)) }}
  waypoints={[...journey.waypoints, ...(sound ? plannedWaypoints(sound) : [])]}
  night={isNight(table.view.clock.minute, table.view.travelRules)}
  {unknownAhead}
  {camped}
/>
<p class="status small" role="status">
  <strong>{titleOf(journey) ?? PLAN_DEFAULTS.name}.</strong>
  {#if arrivedAt !== null}
    Arrived on {formatMoment(arrivedAt)}.
  {:else}
    {#if progress.campUntil !== null}In camp until {formatMoment(progress.campUntil)}.{/if}
    {#if ahead}
      {formatDistance(ahead.leagues, unit)} to go;
      {ahead.arrival === null ? 'the weather stops all travel' : `arriving ${formatMoment(ahead.arrival)}`}.
    {:else if unknownAhead}
      The road ahead is unknown.
    {/if}
  {/if}
</p>

{#if table.isGm}
  <div class="row tight">
    {#if arrivedAt !== null}
      <button type="button" class="small" onclick={() => table.send('endJourney', {})}>
        Put the map away
      </button>
    {:else}
      <Chip pressed={roadHidden} onchange={(hidden) => table.send('hideRoad', { hidden })}>
        Hide the road
      </Chip>
      {#if camped}
        <button type="button" class="small" onclick={() => table.send('pushOn', {})}>Push on</button>
      {:else}
        <button type="button" class="small" onclick={() => table.send('makeCamp', {})}>Camp now</button>
      {/if}
      <ConfirmButton
        class="small quiet"
        action="End the journey"
        warning="The party stops here, and the route is put away."
        onconfirm={() => table.send('endJourney', {})}
      >
        End
      </ConfirmButton>
    {/if}
  </div>
{/if}
{#if ahead}
  <Fold title="Day by day"><ItineraryTable itinerary={ahead} {unit} /></Fold>
{/if}

<style>
  .status {
    overflow-wrap: anywhere;
  }
</style>
