<!-- What is going on right now, the most pressing first. -->
<script lang="ts">
  import ClockPanel from '../features/clock/ClockPanel.svelte';
  import JourneyPanel from '../features/journey/JourneyPanel.svelte';
  import ScenePanel from '../features/scenes/ScenePanel.svelte';
  import WeatherPanel from '../features/weather/WeatherPanel.svelte';
  import Guard from '../ui/Guard.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { useTable } from './table.svelte.ts';

  const table = useTable();
  const { requests, turns, journey } = $derived(table.view);
</script>

<ClockPanel />
<Guard>
  {#if requests.length > 0}<Lazy load={() => import('../features/requests/RequestsPanel.svelte')} />{/if}
  {#if turns}<Lazy load={() => import('../features/turns/TurnsPanel.svelte')} props={{ turns }} />{/if}
</Guard>
{#if journey}<Guard><JourneyPanel /></Guard>{/if}
<Guard><ScenePanel /></Guard>
{#if table.isGm}<WeatherPanel />{/if}
{#if !journey}<Guard><JourneyPanel /></Guard>{/if}
