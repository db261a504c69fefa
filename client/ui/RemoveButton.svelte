<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  let { label, onclick }: { label: string; onclick: () => unknown } = $props();
</script>

<button type="button" class="icon small" aria-label={label} title={label} {onclick}><X /></button>
