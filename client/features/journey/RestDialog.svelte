<script lang="ts">
  import { DAY, formatMoment, HOUR } from '../../../shared/features/clock/time.ts';
  import { ACTIVITIES, type Activity } from '../../../shared/features/journey/circumstances.ts';
  import { JOURNEY_LIMITS } from '../../../shared/features/journey/limits.ts';
  import type { RestOutlook } from '../../../shared/features/journey/outcome-schema.ts';
  import { underWay } from '../../../shared/features/journey/prospect.ts';
  import { isSheltered } from '../../../shared/features/journey/shelter.ts';
  import { useDraft } from '../../table/draft.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import { choices } from '../../ui/choices.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { useAsked } from './asked.svelte.ts';
  import MendingList from './MendingList.svelte';
  import { REST_OUTLOOK } from './documents.ts';
  import RiskTable from './RiskTable.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  const { clock, environment, journeysHarm } = $derived(table.view);
  const journey = $derived(underWay(table.view));

  const time = useDraft('rest', () => ({ days: 0, hours: 8, minutes: 0 }));
  let activity = $state<Activity>('RESTING');
  let wantsShelter = $state(isSheltered(table.view, { activity: 'RESTING', sheltered: null }));
  /** Why there is shelter whatever is chosen here. */
  const givenShelter = $derived(
    (environment.sheltered && 'The Weather panel has everyone in shelter.') ||
      (activity === 'RESTING' && journey?.plan.shelteredCamps && "The plan's camps give shelter."),
  );
  const sheltered = $derived(Boolean(givenShelter) || wantsShelter);
  const minutes = $derived(time.value.days * DAY + time.value.hours * HOUR + time.value.minutes);
  const rest = $derived({ minutes, activity, sheltered });

  const asked = useAsked<RestOutlook>(REST_OUTLOOK, () => (journeysHarm && minutes > 0 ? [{ rest }] : []));
  const outlook = $derived(asked.answers[0]);
  const risky = $derived(
    !sheltered ||
      asked.problem !== null ||
      outlook?.risk.travellers.some(({ dangers }) => dangers.some(({ worsens }) => worsens > 0)),
  );
  const awaitsRisk = $derived(journeysHarm && risky && asked.stale);

  async function pass() {
    if (!(await table.send('passTime', { ...rest, atMinute: clock.minute }))) return;
    time.clear();
    onclose();
  }
</script>

<Dialog title="Rest or wait" {onclose}>
  <div class="row">
    <Stepper label="Days" min={0} max={JOURNEY_LIMITS.advanceDays - 1} bind:value={time.value.days} />
    <Stepper label="Hours" min={0} max={23} bind:value={time.value.hours} />
    <Stepper label="Minutes" min={0} max={59} step={5} bind:value={time.value.minutes} />
  </div>
  {#if journey}<p class="muted small">The party stays where it is.</p>{/if}
  {#if table.ui.RestRisks}<table.ui.RestRisks {minutes} />{/if}
  {#if journeysHarm}
    <Segmented label="Activity" options={choices(ACTIVITIES)} bind:value={activity} />
    <div class="row tight">
      <Chip pressed={sheltered} disabled={Boolean(givenShelter)} onchange={(on) => (wantsShelter = on)}>
        In shelter
      </Chip>
      {#if givenShelter}<span class="muted small">{givenShelter}</span>{/if}
    </div>
    {#if minutes > 0 && risky}
      <RiskTable
        title="Risk when the time is up"
        risks={outlook ? [outlook.risk] : []}
        problem={asked.problem}
        stale={asked.stale}
      />
    {/if}
    {#if outlook}<MendingList mending={outlook.mending} end={clock.minute + minutes} />{/if}
  {/if}
  {#snippet footer()}
    <button type="button" class="primary" disabled={minutes === 0 || awaitsRisk} onclick={pass}>
      Pass time to {formatMoment(clock.minute + minutes)}
    </button>
  {/snippet}
</Dialog>
