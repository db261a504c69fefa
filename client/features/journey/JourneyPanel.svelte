<script lang="ts">
  import Route from '@lucide/svelte/icons/route';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import Panel from '../../ui/Panel.svelte';

  const table = useTable();
  const { journey } = $derived(table.view);
  let planning = $state(false);

  const travelling = $derived(journey?.arrivedAt === null);
  const action = $derived(travelling ? 'Change the plan' : 'Plan a journey');
  const plan = () => (planning = true);
  usePalette(() => (table.isGm ? [{ label: action, group: 'Journey', run: plan }] : []));
</script>

{#if journey || table.isGm}
  <Panel title="Journey" icon={Route}>
    {#snippet actions()}
      {#if table.isGm}<button type="button" class="small" onclick={plan}>{action}</button>{/if}
    {/snippet}
    {#if journey}
      <Lazy load={() => import('./JourneyProgress.svelte')} props={{ journey }} />
    {:else}
      <p class="muted small">The party is not on the road.</p>
    {/if}
    {#if planning}
      {#key travelling}<Lazy
          load={() => import('./Planner.svelte')}
          props={{ onclose: () => (planning = false) }}
        />{/key}
    {/if}
  </Panel>
{/if}
