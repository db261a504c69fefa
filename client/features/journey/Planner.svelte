<script lang="ts">
  import { isSame } from '../../../shared/basics/changes.ts';
  import { courseOf } from '../../../shared/features/journey/course.ts';
  import { completePlan } from '../../../shared/features/journey/defaults.ts';
  import { underForecast } from '../../../shared/features/journey/forecast-order.ts';
  import { canTravel, prospectOf, underWay } from '../../../shared/features/journey/prospect.ts';
  import { useDraft } from '../../table/draft.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { forecastForm, orderOf } from './forecast-form.ts';
  import ForecastFields from './ForecastFields.svelte';
  import OthersChanges from './OthersChanges.svelte';
  import PlanEditor from './PlanEditor.svelte';
  import PlanOutcomes from './PlanOutcomes.svelte';
  import { freshParty, planOf, sketchOf, type Sketch } from './sketch.ts';
  import { study } from './study.ts';

  let { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  const journey = $derived(underWay(table.view));

  function partyFor(sketch: Pick<Sketch, 'party' | 'leftOut'>) {
    const playerIds = table.view.characters.filter(({ npc }) => !npc).map(({ id }) => id);
    return freshParty(sketch, playerIds, canTravel(table.ui.rules, table.view));
  }

  const draft = useDraft(`plan.${underWay(table.view)?.startedAt ?? 'next'}`, () => {
    const basedOn = underWay(table.view)?.plan ?? null;
    const plan =
      basedOn ??
      completePlan({ party: partyFor({ party: [], leftOut: [] }), legs: [table.ui.travel.firstLeg] });
    return {
      sketches: [sketchOf(plan)],
      tab: '0',
      basedOn,
      hideRoad: false,
      forecast: forecastForm(table.view, null),
    };
  });
  const form = $derived(draft.value);

  $effect(() => {
    if (journey) return;
    for (const sketch of form.sketches) {
      const party = partyFor(sketch);
      if (!isSame(party, sketch.party)) sketch.party = party;
    }
  });

  const plans = $derived($state.snapshot(form.sketches).map(planOf));
  const forecast = $derived(orderOf(form.forecast));
  const country = $derived(underForecast(table.view, forecast));
  const studies = $derived(
    plans.map((plan) =>
      study(() => prospectOf(table.ui.rules, country, courseOf(table.ui.rules, country, plan))),
    ),
  );
  const shown = $derived(Number(form.tab));
  const comparing = $derived(plans.length > 1);
  const outdated = $derived(journey !== null && !isSame(form.basedOn, journey.plan));
  const sound = $derived(!outdated && studies.some((each, index) => index === shown && 'route' in each));
  const lastDay = $derived(table.view.forecast.at(-1)?.day);
  const nameOf = (index: number) => (index === 0 ? 'Plan A' : 'Plan B');

  function compare() {
    form.sketches.push(...$state.snapshot(form.sketches));
    form.tab = '1';
  }

  function stopComparing() {
    form.sketches.splice(1 - shown, 1);
    form.tab = '0';
  }

  async function adopt() {
    const plan = plans[shown];
    if (!plan) return;
    const { basedOn, hideRoad } = $state.snapshot(form);
    const sent = !basedOn
      ? table.send('startJourney', { plan, hideRoad, forecast })
      : isSame(plan, basedOn) && !forecast
        ? true
        : table.send('editJourney', { plan, basedOn, forecast });
    if (!(await sent)) return;
    draft.clear();
    onclose();
  }
</script>

{#snippet editor(index: number)}
  {const studied = $derived(studies[index])}
  {#if draft.value.sketches[index]}
    <PlanEditor
      bind:plan={draft.value.sketches[index]}
      speeds={studied && 'speeds' in studied && studied.speeds.length === plans[index]?.legs.length
        ? studied.speeds
        : []}
      {journey}
      roadHidden={journey?.roadHidden ?? form.hideRoad}
    />
  {/if}
{/snippet}

<Dialog title={journey ? 'Change the plan' : 'Plan a journey'} wide {onclose}>
  {#if journey && draft.value.basedOn}
    <OthersChanges
      theirs={journey.plan}
      bind:basedOn={draft.value.basedOn}
      bind:sketches={draft.value.sketches}
    />
  {/if}
  <div class="planner">
    <div class="stack">
      {#if comparing}
        <Tabs
          label="Plans"
          tabs={plans.map((_, index) => ({ value: String(index), label: nameOf(index) }))}
          bind:value={draft.value.tab}
        >
          {@render editor(shown)}
        </Tabs>
      {:else}
        {@render editor(0)}
      {/if}
      <fieldset class="stack tight">
        <legend>A new forecast</legend>
        <ForecastFields bind:form={draft.value.forecast} />
        <p class="muted small" role="status">
          {#if forecast}
            It {lastDay ? 'replaces the present forecast' : 'is made'} when you {journey
              ? 'save'
              : 'set out'}.
          {:else}
            With no climate chosen, {lastDay
              ? `the forecast stays. It runs to day ${lastDay}.`
              : 'the weather stays as it is.'}
          {/if}
        </p>
      </fieldset>
      {#if draft.changed}
        <div>
          <ConfirmButton
            class="small quiet"
            action="Discard my changes"
            warning="The planner goes back to {journey
              ? 'the plan that the party is following'
              : 'a new plan'}."
            onconfirm={() => draft.clear()}
          />
        </div>
      {/if}
    </div>
    <PlanOutcomes {plans} {studies} {forecast} {nameOf} {journey} />
  </div>
  {#snippet footer()}
    {#if comparing}
      <button type="button" class="quiet" onclick={stopComparing}>Drop {nameOf(1 - shown)}</button>
    {:else}
      <button type="button" class="quiet" onclick={compare}>Compare</button>
    {/if}
    {#if !journey}<Chip bind:pressed={draft.value.hideRoad}>Hide the road</Chip>{/if}
    <button type="button" class="primary" disabled={!sound} onclick={adopt}>
      {#if comparing}Follow {nameOf(shown)}{:else}{journey ? 'Save' : 'Set out'}{/if}
    </button>
  {/snippet}
</Dialog>

<style>
  .planner {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: var(--space-5);
    align-items: start;
  }
  /* However long the list of legs, the outcome stays beside it. */
  .planner > :global(:last-child) {
    position: sticky;
    top: 0;
  }
</style>
