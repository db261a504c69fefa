<script lang="ts">
  import CloudFog from '@lucide/svelte/icons/cloud-fog';
  import CloudRain from '@lucide/svelte/icons/cloud-rain';
  import Moon from '@lucide/svelte/icons/moon';
  import Sunset from '@lucide/svelte/icons/sunset';
  import Wind from '@lucide/svelte/icons/wind';
  import type { EnvironmentCondition } from '../../../shared/features/weather/vocabulary.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { allColumns } from '../../table/screen.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import TemperatureChips from './TemperatureChips.svelte';

  const LOOKS = {
    RAINING: { label: 'Rain', icon: CloudRain },
    FOGGY: { label: 'Fog', icon: CloudFog },
    WINDY: { label: 'Wind', icon: Wind },
    DIM: { label: 'Dim', icon: Sunset },
    DARK: { label: 'Dark', icon: Moon },
  };

  const table = useTable();
  const { weather } = useDesk();
  const holding = $derived(weather.now.conditions);

  const toggle = (condition: EnvironmentCondition) =>
    weather.set(holding.includes(condition) ? { remove: [condition] } : { add: [condition] });

  usePalette(() =>
    table.ui.rules.weather.map((condition) => ({
      label: `${LOOKS[condition].label}: turn ${holding.includes(condition) ? 'off' : 'on'}`,
      group: 'Weather',
      run: () => toggle(condition),
    })),
  );
</script>

<div class="weather row nowrap tight" role="group" aria-label="Weather">
  {#each table.ui.rules.weather as condition (condition)}
    {const { label, icon: Icon } = $derived(LOOKS[condition])}
    <Chip pressed={holding.includes(condition)} onchange={() => toggle(condition)}><Icon /> {label}</Chip>
  {/each}
  {#if allColumns.current}<TemperatureChips short />{/if}
</div>

<style>
  @media (max-width: 45.99rem) {
    .weather {
      order: 1;
      flex-basis: 100%;
    }
    .weather > :global(button.small) {
      flex: 1;
      gap: 0.2em;
      padding-inline: 0.125rem;
    }
  }
</style>
