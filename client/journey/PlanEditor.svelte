<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { LEG_DEFAULTS } from '../../shared/journey/defaults.ts';
  import { JOURNEY_LIMITS } from '../../shared/journey/limits.ts';
  import type { LegSpeed } from '../../shared/journey/outcome-schema.ts';
  import type { JourneyPlan } from '../../shared/journey/plan-schema.ts';
  import { TEXT_LIMITS } from '../../shared/limits.ts';
  import { plural } from '../../shared/text.ts';
  import { nameOf } from '../play/cast.ts';
  import { useTable } from '../table/table.svelte.ts';
  import Chip from '../ui/Chip.svelte';
  import Field from '../ui/Field.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import LegFields from './LegFields.svelte';
  import PartyEditor from './PartyEditor.svelte';
  import SpeedSum from './SpeedSum.svelte';

  interface Props {
    plan: JourneyPlan;
    speeds: LegSpeed[];
    /** The legs before this one have been travelled. */
    firstOpenLeg: number;
  }
  let { plan = $bindable(), speeds, firstOpenLeg }: Props = $props();
  const table = useTable();
  const usualDay = $derived(table.view.travelRules.dayHours);

  const PAGE = 20;
  let shown = $state(PAGE);
  const unseen = $derived(plan.legs.length - firstOpenLeg - shown);

  function addLeg() {
    plan.legs.push({ ...LEG_DEFAULTS, distance: 8, ...plan.legs.at(-1), name: '' });
    shown = Math.max(shown, plan.legs.length - firstOpenLeg);
  }

  const moveUp = (index: number) => plan.legs.splice(index - 1, 0, ...plan.legs.splice(index, 1));
</script>

<PartyEditor bind:party={plan.party} />

{#if firstOpenLeg > 0}<p class="muted small">{plural(firstOpenLeg, 'leg')} already travelled.</p>{/if}
{#each plan.legs as leg, index (leg)}
  {#if index >= firstOpenLeg && index < firstOpenLeg + shown && plan.legs[index]}
    {const speed = $derived(speeds[index])}
    <div class="well stack tight" role="group" aria-label="Leg {index + 1}">
      <div class="row tight nowrap">
        <strong class="number">{index + 1}</strong>
        <input
          class="grow"
          aria-label="Name of leg {index + 1}"
          placeholder="Where to? (optional)"
          maxlength={TEXT_LIMITS.label}
          bind:value={leg.name}
        />
        {#if index > firstOpenLeg}
          <button
            type="button"
            class="icon quiet"
            aria-label="Move leg {index + 1} up"
            onclick={() => moveUp(index)}
          >
            <ArrowUp />
          </button>
        {/if}
        {#if plan.legs.length > firstOpenLeg + 1}
          <button
            type="button"
            class="icon quiet"
            aria-label="Remove leg {index + 1}"
            onclick={() => plan.legs.splice(index, 1)}
          >
            <X />
          </button>
        {/if}
      </div>
      <LegFields bind:leg={plan.legs[index]} modes={table.ui.travel.modes} />
      {#if speed}
        <SpeedSum {...speed} unit={leg.unit} />
        {#if speed.slowestId}
          <p class="muted small">{nameOf(table.view, speed.slowestId)} is the slowest.</p>
        {/if}
      {/if}
    </div>
  {/if}
{/each}
{#if unseen > 0}
  <button type="button" onclick={() => (shown += 4 * PAGE)}>Show more legs ({unseen} to go)</button>
{:else}
  <button type="button" disabled={plan.legs.length >= JOURNEY_LIMITS.legs} onclick={addLeg}>
    <Plus /> Add a leg
  </button>
{/if}

<div class="pace row bottom">
  <Field label="Name"><input maxlength={TEXT_LIMITS.name} bind:value={plan.name} /></Field>
  <Stepper
    label="Hours a day"
    min={1}
    max={JOURNEY_LIMITS.hoursPerDay}
    value={plan.hoursPerDay ?? usualDay}
    onchange={(hours) => (plan.hoursPerDay = hours === usualDay ? null : hours)}
  />
  <Stepper label="Break camp at" min={0} max={23} bind:value={plan.setOutHour} />
</div>
<div class="row tight">
  <Chip bind:pressed={plan.holdPace}>Hold the pace past its limit</Chip>
  {#if table.view.journeysHarm}<Chip bind:pressed={plan.shelteredCamps}>Camps give shelter</Chip>{/if}
</div>

<style>
  .pace > :global(:first-child) {
    flex: 1 1 8rem;
    min-width: 0;
  }
</style>
