<script lang="ts">
  import { isSame } from '../../../shared/basics/changes.ts';
  import { JOURNEY_LIMITS } from '../../../shared/features/journey/limits.ts';
  import type { TravelRules } from '../../../shared/features/journey/plan-schema.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Stepper from '../../ui/Stepper.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  /** Only what was touched is sent, so another GM's changes to the rest stay. */
  const edits = $state<Partial<TravelRules>>({});
  const rules = $derived({ ...table.view.travelRules, ...edits });

  const hours = { min: 1, max: JOURNEY_LIMITS.hoursPerDay };
  const STEPPERS = [
    { name: 'dayHours', label: "Hours in a day's march", ...hours },
    { name: 'briskHours', label: 'Hours of hustle or canter', ...hours },
    { name: 'sprintHours', label: 'Hours of run or gallop', ...hours },
    { name: 'dawnHour', label: 'Hour of dawn', min: 0, max: 11 },
    { name: 'duskHour', label: 'Hour of dusk', min: 12, max: 23 },
  ] as const;

  async function save() {
    if (isSame(rules, table.view.travelRules) || (await table.send('setTravelRules', { ...edits })))
      onclose();
  }
</script>

<Dialog title="Clock and travel settings" {onclose}>
  <div class="row tight">
    <Chip pressed={rules.nightfall} onchange={(on) => (edits.nightfall = on)}>Nightfall brings darkness</Chip>
  </div>
  {#if table.view.journeysHarm}
    <Segmented
      label="Tests for weather, toil and healing"
      options={[
        { value: false, label: 'The server rolls' },
        { value: true, label: 'Players roll' },
      ]}
      value={rules.askPlayers}
      onchange={(ask) => (edits.askPlayers = ask)}
    />
  {/if}
  <h3>House rules</h3>
  <div class="grid">
    {#each STEPPERS as { name, label, min, max } (name)}
      <Stepper {name} {label} {min} {max} value={rules[name]} onchange={(value) => (edits[name] = value)} />
    {/each}
  </div>
  {#snippet footer()}<button type="button" class="primary" onclick={save}>Save</button>{/snippet}
</Dialog>
