<!-- The GM's controls for all of the environment but its conditions. -->
<script lang="ts">
  import CloudSun from '@lucide/svelte/icons/cloud-sun';
  import { TEMPERATURES } from '../../../shared/features/weather/vocabulary.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { allColumns } from '../../table/screen.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import { choices } from '../../ui/choices.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import TemperatureChips from './TemperatureChips.svelte';

  const table = useTable();
  const { weather } = useDesk();
  const environment = $derived(weather.now);
  const { weatherPresets } = $derived(table.view);
  let dialog = $state<'forecast' | 'presets' | null>(null);
  const props = { onclose: () => (dialog = null) };

  const apply = (presetId: string) => table.send('applyWeatherPreset', { presetId });

  usePalette(() =>
    [
      ...choices(TEMPERATURES).map(({ value, label }) => ({
        label,
        run: () => weather.set({ temperature: value }),
      })),
      {
        label: environment.sheltered ? 'Leave shelter' : 'Take shelter',
        run: () => weather.set({ sheltered: !environment.sheltered }),
      },
      ...weatherPresets.map(({ id, name }) => ({ label: name, run: () => apply(id) })),
      { label: 'Forecast…', run: () => (dialog = 'forecast') },
    ].map((each) => ({ ...each, group: 'Weather' })),
  );
</script>

<Panel title="Weather" icon={CloudSun}>
  {#snippet actions()}
    <button type="button" class="small" onclick={() => (dialog = 'forecast')}>Forecast…</button>
    <button type="button" class="small" onclick={() => (dialog = 'presets')}>Presets…</button>
  {/snippet}
  <div class="row tight">
    <!-- A wide screen has these in its header. -->
    {#if !allColumns.current}<TemperatureChips />{/if}
    <Chip pressed={environment.sheltered} onchange={(sheltered) => weather.set({ sheltered })}>
      In shelter
    </Chip>
    <div class="row tight nowrap">
      <span class="label" aria-hidden="true">Speed ×</span>
      <Stepper
        label="Travel speed ×"
        hideLabel
        min={0}
        max={10}
        step={0.25}
        value={environment.travelMultiplier}
        onchange={(travelMultiplier) => weather.set({ travelMultiplier })}
      />
    </div>
    {#each weatherPresets as { id, name } (id)}
      <button type="button" class="small" onclick={() => apply(id)}>{name}</button>
    {/each}
  </div>
</Panel>

{#if dialog === 'forecast'}<Lazy load={() => import('../journey/ForecastDialog.svelte')} {props} />{/if}
{#if dialog === 'presets'}<Lazy load={() => import('../journey/PresetsDialog.svelte')} {props} />{/if}
