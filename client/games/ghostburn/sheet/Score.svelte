<script lang="ts">
  import Segmented from '../../../ui/Segmented.svelte';

  interface Props {
    label: string;
    /** Shown after the label. */
    note?: string;
    strong?: boolean;
    scores: number[];
    value: number;
    onchange: (value: number) => unknown;
  }
  let { label, note, strong = false, scores, value, onchange }: Props = $props();
</script>

<div class="row spread nowrap">
  <span class={{ display: strong }}>{label} <small class="muted number">{note}</small></span>
  <div class="scores">
    <Segmented
      {label}
      hideLabel
      options={scores.map((value) => ({ value, label: `${value}` }))}
      {value}
      {onchange}
    />
  </div>
</div>

<style>
  .scores {
    --tap: var(--tap-small);
    flex: none;
  }
  .scores :global(label) {
    width: 2rem;
    padding-inline: 0;
  }
</style>
