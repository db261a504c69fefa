<script lang="ts">
  import { ACTIVITIES, type Activity } from '../../shared/journey/circumstances.ts';
  import { JOURNEY_LIMITS } from '../../shared/journey/limits.ts';
  import { DAY, formatMoment, HOUR } from '../../shared/journey/time.ts';
  import { useTable } from '../table/table.svelte.ts';
  import Chip from '../ui/Chip.svelte';
  import { choices } from '../ui/choices.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Stepper from '../ui/Stepper.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const table = useTable();

  const time = $state({ days: 0, hours: 8, minutes: 0 });
  let activity = $state<Activity>('RESTING');
  let sheltered = $state(table.view.environment.sheltered);
  const minutes = $derived(time.days * DAY + time.hours * HOUR + time.minutes);

  async function pass() {
    if (await table.send('passTime', { minutes, activity, sheltered })) onclose();
  }
</script>

<Dialog title="Rest or wait" {onclose}>
  <div class="row">
    <Stepper label="Days" min={0} max={JOURNEY_LIMITS.advanceDays - 1} bind:value={time.days} />
    <Stepper label="Hours" min={0} max={23} bind:value={time.hours} />
    <Stepper label="Minutes" min={0} max={55} step={5} bind:value={time.minutes} />
  </div>
  {#if table.view.journeysHarm}
    <Segmented label="Activity" options={choices(ACTIVITIES)} bind:value={activity} />
    <div><Chip bind:pressed={sheltered}>In shelter</Chip></div>
    <p class="muted small">
      Rest eases fatigue and makes recovery easier. Whole days in shelter heal the weather's harm.
    </p>
  {/if}
  {#if table.view.journey?.arrivedAt === null}
    {const camped = $derived(
      table.view.journeysHarm && activity === 'RESTING' && table.view.journey.plan.shelteredCamps,
    )}
    <p class="muted small">The party stays where it is{camped ? ', and its camp gives shelter' : ''}.</p>
  {/if}
  {#snippet footer()}
    <button type="button" class="primary" disabled={minutes === 0} onclick={pass}>
      Pass time to {formatMoment(table.view.clock.minute + minutes)}
    </button>
  {/snippet}
</Dialog>
