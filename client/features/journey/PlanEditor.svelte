<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { isSame } from '../../../shared/basics/changes.ts';
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import { plural } from '../../../shared/basics/text.ts';
  import { cutShort } from '../../../shared/features/journey/course.ts';
  import { LEG_DEFAULTS, PLAN_DEFAULTS } from '../../../shared/features/journey/defaults.ts';
  import { JOURNEY_LIMITS } from '../../../shared/features/journey/limits.ts';
  import type { LegSpeed } from '../../../shared/features/journey/outcome-schema.ts';
  import type { Journey } from '../../../shared/features/journey/schema.ts';
  import { titleOf } from '../../../shared/features/journey/title.ts';
  import { formatDistance, toLeagues } from '../../../shared/features/journey/units.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import Field from '../../ui/Field.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { nameOf } from '../characters/cast.ts';
  import LegFields from './LegFields.svelte';
  import PartyEditor from './PartyEditor.svelte';
  import { planOf, type Sketch } from './sketch.ts';
  import SpeedSum from './SpeedSum.svelte';

  interface Props {
    plan: Sketch;
    speeds: LegSpeed[];
    /** The journey that the plan would take over, if one is under way. */
    journey: Journey | null;
    roadHidden: boolean;
  }
  let { plan = $bindable(), speeds, journey, roadHidden }: Props = $props();
  const table = useTable();
  const usualDay = $derived(table.view.travelRules.dayHours);

  const defaultName = $derived(titleOf({ plan: planOf({ ...plan, name: '' }), roadHidden, arrivedAt: null }));

  /** The legs before this one have been travelled. */
  const firstOpenLeg = $derived(journey?.progress.leg ?? 0);
  /** The part of the present leg that is behind the party, if any is. */
  const behind = $derived.by(() => {
    const present = journey?.plan.legs[firstOpenLeg];
    return journey && present && journey.progress.covered !== '0'
      ? cutShort(present, journey.progress)
      : null;
  });
  const turnsOff = $derived(isSame(plan.legs[firstOpenLeg], behind));

  const PAGE = 20;
  let shown = $state(PAGE);
  const unseen = $derived(plan.legs.length - firstOpenLeg - shown);

  function addLeg() {
    plan.legs.push({ ...LEG_DEFAULTS, distance: 8, ...plan.legs.at(-1), name: '' });
    shown = Math.max(shown, plan.legs.length - firstOpenLeg);
  }

  const isBegun = (index: number) => index === firstOpenLeg && behind !== null;
  const remove = (index: number) =>
    plan.legs.splice(index, 1, ...(behind && isBegun(index) ? [{ ...behind }] : []));
  const moveUp = (index: number) => plan.legs.splice(index - 1, 0, ...plan.legs.splice(index, 1));
</script>

<PartyEditor bind:party={plan.party} bind:leftOut={plan.leftOut} />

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
        {#if index > firstOpenLeg && !isBegun(index - 1)}
          <button
            type="button"
            class="icon quiet"
            aria-label="Move leg {index + 1} up"
            onclick={() => moveUp(index)}
          >
            <ArrowUp />
          </button>
        {/if}
        {#if plan.legs.length > firstOpenLeg + (turnsOff ? 2 : 1) && !(turnsOff && isBegun(index))}
          <button
            type="button"
            class="icon quiet"
            aria-label="Remove leg {index + 1}"
            onclick={() => remove(index)}
          >
            <X />
          </button>
        {/if}
      </div>
      {#if behind && isBegun(index)}
        {const covered = $derived(
          formatDistance(toLeagues(behind.distance, behind.unit).valueOf(), behind.unit),
        )}
        <p class="small" role="status">
          {turnsOff
            ? `The party turns off here, after ${covered}.`
            : `The party has covered ${covered} of it.`}
        </p>
      {/if}
      <LegFields bind:leg={plan.legs[index]} modes={table.ui.travel.modes} name="plan.legs.{index}" />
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
  <Field label="Name" name="plan.name" hint={roadHidden ? 'Players see this.' : undefined}>
    <input
      maxlength={TEXT_LIMITS.name}
      placeholder={defaultName ?? PLAN_DEFAULTS.name}
      bind:value={plan.name}
    />
  </Field>
  <Stepper
    whenLeft={false}
    label="Hours a day"
    name="plan.hoursPerDay"
    min={1}
    max={JOURNEY_LIMITS.hoursPerDay}
    value={plan.hoursPerDay ?? usualDay}
    onchange={(hours) => (plan.hoursPerDay = hours === usualDay ? null : hours)}
  />
  <Stepper label="Break camp at" name="plan.setOutHour" min={0} max={23} bind:value={plan.setOutHour} />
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
