<script lang="ts">
  import type { Snippet } from 'svelte';
  import RemoveButton from '../../ui/RemoveButton.svelte';

  interface Props {
    name: string;
    note?: string;
    onremove: () => void;
    children: Snippet;
  }
  let { name, note, onremove, children }: Props = $props();
</script>

<div class="card" role="group" aria-label={name}>
  <p class="row nowrap spread">
    <span><strong><bdi>{name}</bdi></strong> <span class="muted small">{note}</span></span>
    <RemoveButton label="Remove {name}" onclick={onremove} />
  </p>
  <div class="row bottom">{@render children()}</div>
</div>
