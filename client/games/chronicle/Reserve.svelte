<script lang="ts">
  import type { Reserve } from '../../table/game-ui.ts';
  import Gauge from '../../ui/Gauge.svelte';

  interface Props extends Reserve {
    note: string;
    /** What a tap does, for those who may. */
    action: string;
    onclick?: () => void;
  }
  let { label, left, most, tone, note, action, onclick }: Props = $props();
</script>

{#snippet reserve()}
  <span class="row spread nowrap tight">{label} <strong class="number">{left}/{most}</strong></span>
  <Gauge {left} {most} {tone} />
  <span class="muted">{note}</span>
{/snippet}

{#if onclick}
  <button type="button" class="reserve" title={action} aria-haspopup="dialog" {onclick}>
    {@render reserve()}
  </button>
{:else}
  <div class="reserve">{@render reserve()}</div>
{/if}

<style>
  .reserve {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: 1fr;
    gap: 1px;
    padding: 2px var(--space-1);
    font-size: 0.75rem;
    font-weight: 400;
    line-height: 1.3;
    text-align: start;
  }
</style>
