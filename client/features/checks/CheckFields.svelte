<!-- The game's own choices for the check being set up. -->
<script lang="ts">
  import { useDesk } from '../../table/desk.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import type { LivePreview } from './live-preview.svelte.ts';

  let { mode, preview }: { mode: 'ROLL' | 'ASK'; preview: LivePreview } = $props();

  const table = useTable();
  const { composition } = useDesk();
  const { roller, target, check, form } = $derived(composition);
</script>

<table.ui.CheckForm {check} onchange={form.choose} {roller} {target} terms={preview.terms} {mode} />
