<!-- How the roller is holding up, for a screen that keeps their card behind the Party tab. -->
<script lang="ts">
  import type { OpenCharacter } from '../../table/game-ui.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Gauge from '../../ui/Gauge.svelte';

  let { roller }: { roller: OpenCharacter } = $props();
  const table = useTable();
  const { sheet, inForce } = $derived(roller);
</script>

<div class="reserves row nowrap" role="group" aria-label="How {roller.name} is">
  {#each table.ui.reserves(sheet, inForce) as { label, left, most, tone, state } (label)}
    <span><span class="muted">{label}</span> <strong class="number">{left}/{most}</strong></span>
    <Gauge {left} {most} {tone} />
    {#if state}<strong class="toned" data-tone={tone}>{state}</strong>{/if}
  {/each}
</div>

<style>
  .reserves {
    flex: none;
    font-size: 0.75rem;
    line-height: 1;
    white-space: nowrap;
  }
  .reserves:empty {
    display: none;
  }
</style>
