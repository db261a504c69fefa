<script lang="ts">
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import { isNight, titleMoment } from '../../../shared/features/clock/time.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import Panel from '../../ui/Panel.svelte';

  const table = useTable();
  const { clock, travelRules, advance } = $derived(table.view);
</script>

<!-- The header shows everyone the hour, so players need this only while the clock waits on them. -->
{#if table.isGm || advance}
  <Panel title={titleMoment(clock.minute)} icon={isNight(clock.minute, travelRules) ? Moon : Sun}>
    {#if table.isGm}
      <Lazy load={() => import('./ClockControls.svelte')} />
    {:else}
      <p class="small">The clock is waiting for rolls.</p>
    {/if}
  </Panel>
{/if}
