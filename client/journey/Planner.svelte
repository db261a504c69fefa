<script lang="ts">
  import { completePlan, PLAN_DEFAULTS } from '../../shared/journey/defaults.ts';
  import type { JourneyPlan } from '../../shared/journey/plan-schema.ts';
  import { TEXT_LIMITS } from '../../shared/limits.ts';
  import { inPlay } from '../play/cast.ts';
  import { Stored } from '../stored.svelte.ts';
  import { useTable } from '../table/table.svelte.ts';
  import Chip from '../ui/Chip.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import ForecastMaker from './ForecastMaker.svelte';
  import PlanEditor from './PlanEditor.svelte';
  import PlanOutcomes from './PlanOutcomes.svelte';
  import { study, surroundingsOf } from './study.ts';

  let { onclose }: { onclose: () => void } = $props();
  const table = useTable();

  const underWay = $derived(table.view.journey?.arrivedAt === null ? table.view.journey : null);
  const kept = new Stored<JourneyPlan[] | null>(`journey-plans.${table.view.id}`, null, sessionStorage);

  function firstPlans(): JourneyPlan[] {
    if (underWay) return [structuredClone($state.snapshot(underWay.plan))];
    const party = inPlay(table.view).filter(({ npc }) => !npc);
    return (
      kept.value ?? [
        completePlan({
          party: party.map(({ id }) => ({ characterId: id })),
          legs: [table.ui.travel.firstLeg],
        }),
      ]
    );
  }

  const plans = $state(firstPlans());
  let tab = $state('0');
  let hideRoad = $state(false);
  const studies = $derived(
    $state.snapshot(plans).map((plan) => study(plan, surroundingsOf(table.view), underWay?.progress)),
  );
  const shown = $derived(studies[Number(tab)]);
  const chosen = $derived(shown && 'route' in shown ? shown.route.plan : null);
  const nameOf = (index: number) => (index === 0 ? 'Plan A' : 'Plan B');

  $effect(() => {
    if (!underWay) kept.value = $state.snapshot(plans);
  });

  function compare() {
    plans.push(...$state.snapshot(plans));
    tab = '1';
  }

  function stopComparing() {
    plans.splice(1 - Number(tab), 1);
    tab = '0';
  }

  async function adopt(chosen: JourneyPlan) {
    const goal = chosen.legs.at(-1)?.name.slice(0, TEXT_LIMITS.name);
    const plan = goal && chosen.name === PLAN_DEFAULTS.name ? { ...chosen, name: goal } : chosen;
    const sent = underWay
      ? table.send('editJourney', { plan })
      : table.send('startJourney', { plan, hideRoad });
    if (!(await sent)) return;
    kept.value = null;
    onclose();
  }
</script>

{#snippet editor(index: number)}
  {const studied = $derived(studies[index])}
  {#if plans[index]}
    <PlanEditor
      bind:plan={plans[index]}
      speeds={studied && 'speeds' in studied ? studied.speeds : []}
      firstOpenLeg={underWay?.progress.leg ?? 0}
    />
  {/if}
{/snippet}

<Dialog title={underWay ? 'Change the plan' : 'Plan a journey'} wide {onclose}>
  <div class="planner">
    <div class="stack">
      {#if plans.length > 1}
        <Tabs
          label="Plans"
          tabs={plans.map((_, index) => ({ value: String(index), label: nameOf(index) }))}
          bind:value={tab}
        >
          {@render editor(Number(tab))}
        </Tabs>
      {:else}
        {@render editor(0)}
      {/if}
      <fieldset class="stack tight">
        <legend>Weather</legend>
        <ForecastMaker />
      </fieldset>
    </div>
    <PlanOutcomes {studies} {nameOf} journey={underWay} />
  </div>
  {#snippet footer()}
    {#if plans.length > 1}
      <button type="button" class="quiet" onclick={stopComparing}>Drop {nameOf(1 - Number(tab))}</button>
    {:else}
      <button type="button" class="quiet" onclick={compare}>Compare</button>
    {/if}
    {#if !underWay}<Chip bind:pressed={hideRoad}>Hide the road</Chip>{/if}
    <button type="button" class="primary" disabled={!chosen} onclick={() => chosen && adopt(chosen)}>
      {#if plans.length > 1}Follow {nameOf(Number(tab))}{:else}{underWay ? 'Save' : 'Set out'}{/if}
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
