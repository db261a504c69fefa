<script lang="ts">
  import { sentenceCase } from '../../shared/basics/text.ts';
  import { formatMoment } from '../../shared/features/clock/time.ts';
  import { describeEnvironment } from '../../shared/features/weather/reach.ts';
  import SeatsButton from '../features/seats/SeatsButton.svelte';
  import Sky from '../features/weather/Sky.svelte';
  import WeatherToggles from '../features/weather/WeatherToggles.svelte';
  import Menu from './Menu.svelte';
  import Palette from './Palette.svelte';
  import { useTable } from './table.svelte.ts';

  const table = useTable();
  const { name, clock, environment, sceneName, travelRules } = $derived(table.view);
</script>

<header class="row">
  <Sky minute={clock.minute} daylight={travelRules} {environment} />
  <div class="titles grow">
    <h1 class="truncate"><bdi>{name}</bdi></h1>
    <p class="small">
      {sentenceCase(formatMoment(clock.minute))} · {describeEnvironment(environment)}
      {#if sceneName}<span class="scene">· <bdi>{sceneName}</bdi></span>{/if}
    </p>
  </div>
  {#if table.isGm && table.canPlay}<WeatherToggles />{/if}
  <div class="row nowrap tight">
    <Palette />
    <SeatsButton />
    <Menu />
  </div>
</header>

<style>
  header {
    position: relative;
    min-height: 3.5rem;
    flex: none;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-1) var(--space-2) 0.375rem var(--space-3);
    border-bottom: 2px solid var(--accent);
    background: #141a2e;
    box-shadow: var(--glow);
    isolation: isolate;
  }
  .titles {
    color: #fff;
    line-height: 1.25;
    text-shadow: 0 1px 3px #000;
  }
  h1 {
    font-size: calc(var(--heading-size) * 1.15);
    letter-spacing: var(--heading-spacing);
    line-height: 1.3;
    text-transform: var(--heading-case);
  }
  header > :global(div > button:focus-visible) {
    outline-color: #fff;
  }
  /* The sun keeps to the sky that the weather's buttons leave. */
  @media (min-width: 60rem) {
    header:global(:has(.weather)) {
      --orb-from: 19%;
      --orb-way: 13%;
    }
  }
  @media (max-width: 45.99rem) {
    .scene {
      display: none;
    }
  }
</style>
