<script lang="ts">
  import { sentenceCase } from '../../../shared/basics/text.ts';
  import { forecastDayAt, SKY_CONDITIONS } from '../../../shared/features/journey/weather.ts';
  import type { CommandInput } from '../../../shared/session.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import { TEMPERATURE_CHOICES } from './choices.ts';
  import ForecastMaker from './ForecastMaker.svelte';
  import { weatherIcon } from './icons.ts';

  let { onclose }: { onclose: () => void } = $props();
  const table = useTable();

  const PAGE = 14;
  let shown = $state(PAGE);
  const today = $derived(forecastDayAt(table.view.clock.minute, table.view.travelRules));
  const days = $derived(table.view.forecast.filter(({ day }) => day >= today));

  const edit = (day: number, edits: Omit<CommandInput<'editForecast'>, 'day'>) =>
    table.send('editForecast', { day, ...edits });
</script>

<Dialog title="Forecast" wide {onclose}>
  <p class="muted small">
    Only GMs see this. Each day begins at dawn. Weather set by hand lasts until dawn or dusk.
  </p>
  <ForecastMaker />
  {#each days.slice(0, shown) as { day, conditions, temperature, nightTemperature, travelMultiplier } (day)}
    {const Icon = $derived(weatherIcon({ conditions, temperature }))}
    <div class="day well row bottom" role="group" aria-label="Day {day}">
      <strong class="name row tight"><Icon /> {day === today ? 'Today' : `Day ${day}`}</strong>
      <Select
        label="By day"
        options={TEMPERATURE_CHOICES}
        value={temperature}
        onchange={(chosen) => edit(day, { temperature: chosen })}
      />
      <Select
        label="By night"
        options={TEMPERATURE_CHOICES}
        value={nightTemperature}
        onchange={(chosen) => edit(day, { nightTemperature: chosen })}
      />
      <NumberField
        label="Travel ×"
        max={10}
        step={0.25}
        fractions
        whenLeft
        value={travelMultiplier}
        onchange={(chosen) => edit(day, { travelMultiplier: chosen })}
      />
      <div class="row tight">
        {#each SKY_CONDITIONS as condition (condition)}
          <Chip
            pressed={conditions.includes(condition)}
            onchange={(on) => edit(day, on ? { add: [condition] } : { remove: [condition] })}
          >
            {sentenceCase(condition)}
          </Chip>
        {/each}
      </div>
    </div>
  {/each}
  {#if days.length > shown}<button type="button" onclick={() => (shown += 2 * PAGE)}>
      Show later days
    </button>{/if}
  {#snippet footer()}
    {#if table.view.forecast.length > 0}
      <button type="button" class="quiet" onclick={() => table.send('clearForecast', {})}>
        Clear the forecast
      </button>
    {/if}
    <button type="button" class="primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>

<style>
  .name {
    width: 6.5rem;
    min-height: var(--tap);
  }
  .day :global(input) {
    width: 5rem;
  }
</style>
