<script lang="ts">
  import { sentenceCase } from '../../../shared/basics/text.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import { TEMPERATURE_ICONS } from '../journey/icons.ts';

  const SHORT_NAMES = { EXTREME_COLD: '', HARSH_COLD: 'Cold', HARSH_HEAT: 'Heat', EXTREME_HEAT: '' };
  const OFFERED = Object.keys(SHORT_NAMES) as (keyof typeof SHORT_NAMES)[];

  let { short = false }: { short?: boolean } = $props();
  const { weather } = useDesk();
</script>

{#each OFFERED as temperature (temperature)}
  {const Icon = TEMPERATURE_ICONS[temperature]}
  {const name = sentenceCase(temperature)}
  <Chip
    aria-label={name}
    title={short ? name : undefined}
    pressed={weather.now.temperature === temperature}
    onchange={(on) => weather.set({ temperature: on ? temperature : 'MILD' })}
  >
    <Icon />
    {short ? SHORT_NAMES[temperature] : name}
  </Chip>
{/each}
