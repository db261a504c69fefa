<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import type { Tool } from './tools.ts';

  let { tool, label }: { tool: Tool; label?: string } = $props();
  let open = $state(false);
</script>

<button type="button" class="small" aria-haspopup="dialog" onclick={() => (open = true)}>
  {label ?? tool.label}
</button>
<Dialog title={tool.label} wide bind:open>
  <Lazy load={tool.load} props={{ onclose: () => (open = false) }} />
</Dialog>
