<!-- How full something is. The figures are for its parent to give. -->
<script lang="ts">
  import type { Tone } from './types.ts';

  interface Props {
    left: number;
    most: number;
    tone: Tone;
    /** Amounts to mark with a notch. */
    notches?: number[];
  }
  let { left, most, tone, notches = [] }: Props = $props();
</script>

<span class="gauge grow" data-tone={tone} aria-hidden="true">
  <span class="fill" style:width="{(100 * left) / most}%"></span>
  {#each notches as at, place (place)}<span class="notch" style:left="{(100 * at) / most}%"></span>{/each}
</span>

<style>
  .gauge {
    position: relative;
    height: var(--gauge-height, 0.3rem);
    border-radius: var(--radius);
    background: var(--line);
    overflow: hidden;
  }
  .gauge > span {
    position: absolute;
    inset-block: 0;
  }
  .fill {
    background: var(--tone);
  }
  .notch {
    width: 2px;
    background: var(--surface);
  }
</style>
