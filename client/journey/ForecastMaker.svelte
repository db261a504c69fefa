<script lang="ts">
  import { CLIMATES, SEASONS, type Season } from '../../shared/journey/forecast.ts';
  import { JOURNEY_LIMITS } from '../../shared/journey/limits.ts';
  import { useTable } from '../table/table.svelte.ts';
  import { choices } from '../ui/choices.ts';
  import Field from '../ui/Field.svelte';
  import Select from '../ui/Select.svelte';

  const table = useTable();
  const request = $state({
    season: 'SUMMER' as Season,
    days: 30,
    startNow: true,
  });
  const last = $derived(table.view.forecast.at(-1));
</script>

<div class="maker">
  <Select label="Season" options={choices(SEASONS)} bind:value={request.season} />
  <Field label="Days">
    <input type="number" min="1" max={JOURNEY_LIMITS.forecastDays} bind:value={request.days} />
  </Field>
  <Select
    label="Starting"
    options={[
      { value: true, label: 'Now' },
      { value: false, label: 'Next dawn' },
    ]}
    bind:value={request.startNow}
  />
</div>
<fieldset>
  <legend>Make a forecast for a climate</legend>
  <div class="row tight">
    {#each choices(CLIMATES) as { value: climate, label } (climate)}
      <button type="button" onclick={() => table.send('generateForecast', { ...request, climate })}>
        {label}
      </button>
    {/each}
  </div>
</fieldset>
<p class="muted small" role="status">
  {last ? `The forecast runs to day ${last.day}.` : 'With no forecast, the weather stays as it is.'}
</p>

<style>
  .maker {
    display: grid;
    grid-template-columns: minmax(0, 6fr) minmax(0, 4fr) minmax(0, 6fr);
    gap: var(--space-2);
  }
</style>
