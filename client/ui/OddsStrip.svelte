<!-- Each outcome's share of a bar. The figures are for its parent to give. -->
<script lang="ts">
  import type { OutcomeChance } from '../../shared/features/checks/game.ts';

  let { odds }: { odds: readonly OutcomeChance[] } = $props();
</script>

<span class="strip" aria-hidden="true">
  {#each odds as { outcome, chance }, place (place)}
    {#if chance.value > 0}<span data-tone={outcome.tone} style:flex-grow={chance.value * 1000}></span>{/if}
  {/each}
</span>

<style>
  .strip {
    display: flex;
    height: var(--strip-height, 0.625rem);
    gap: 2px;
    overflow: hidden;
    border-radius: var(--radius-chip);
  }
  [data-tone] {
    min-width: 3px;
    background: var(--tone);
    /* A tone dark enough for text is muddy as a fill. */
    background: oklch(from var(--tone) max(l, 0.62) calc(c * 1.2) h);
    forced-color-adjust: none;
  }
</style>
