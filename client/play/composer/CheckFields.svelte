<!-- The game's own choices for the check being set up, and what they come to. -->
<script lang="ts">
  import { useTable } from '../../table/table.svelte.ts';
  import { useDesk } from '../desk.svelte.ts';
  import type { LivePreview } from './live-preview.svelte.ts';
  import PreviewCard from './PreviewCard.svelte';

  let { mode, preview, of }: { mode: 'ROLL' | 'ASK'; preview: LivePreview; of?: string } = $props();

  const table = useTable();
  const { composition } = useDesk();
  const { roller, target, check, options } = $derived(composition);
</script>

<table.ui.CheckForm
  {check}
  onchange={(check) => (composition.check = check)}
  {roller}
  {target}
  terms={preview.terms}
  {mode}
/>
<PreviewCard
  {preview}
  {of}
  secret={options.visibility === 'SECRET'}
  waive={options.waive}
  onwaive={(waive) => composition.edit({ waive })}
/>
