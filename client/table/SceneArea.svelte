<script lang="ts">
  import ClockPanel from '../journey/ClockPanel.svelte';
  import JourneyPanel from '../journey/JourneyPanel.svelte';
  import WeatherPanel from '../journey/WeatherPanel.svelte';
  import SceneTop from '../play/scene/SceneTop.svelte';
  import Guard from '../ui/Guard.svelte';
  import { useTable } from './table.svelte.ts';

  const table = useTable();
</script>

<ClockPanel />
<Guard><SceneTop /></Guard>
{#if table.isGm}<WeatherPanel />{/if}
<Guard><JourneyPanel /></Guard>
