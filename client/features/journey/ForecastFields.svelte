<script lang="ts">
  import { CLIMATES, SEASONS, type Climate } from '../../../shared/features/journey/forecast.ts';
  import { JOURNEY_LIMITS } from '../../../shared/features/journey/limits.ts';
  import Chip from '../../ui/Chip.svelte';
  import { choices } from '../../ui/choices.ts';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import type { ForecastForm } from './forecast-form.ts';

  let { form = $bindable() }: { form: ForecastForm } = $props();

  function choose(climate: Climate | null) {
    form.climate = climate;
    form.seed = climate ? Math.floor(Math.random() * 2 ** 31) : 0;
  }
</script>

<div class="row tight" role="group" aria-label="Climate">
  {#each choices(CLIMATES) as { value, label } (value)}
    <Chip pressed={form.climate === value} onchange={(on) => choose(on ? value : null)}>{label}</Chip>
  {/each}
</div>
<div class="maker">
  <Select label="Season" options={choices(SEASONS)} bind:value={form.season} />
  <NumberField label="Days" min={1} max={JOURNEY_LIMITS.forecastDays} bind:value={form.days} />
  <Select
    label="Starting"
    options={[
      { value: true, label: 'Now' },
      { value: false, label: 'Next dawn' },
    ]}
    bind:value={form.startNow}
  />
</div>

<style>
  .maker {
    display: grid;
    grid-template-columns: minmax(0, 6fr) minmax(0, 4fr) minmax(0, 6fr);
    gap: var(--space-2);
  }
</style>
