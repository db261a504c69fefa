<script lang="ts">
  import { useTable } from '../../table/table.svelte.ts';
  import OddsBar from '../../ui/OddsBar.svelte';
  import Adjustments from './Adjustments.svelte';
  import type { LivePreview } from './live-preview.svelte.ts';
  import { ruledOut } from './stakes.ts';

  interface Props {
    preview: LivePreview;
    /** Whose preview it is, when that isn't plain. */
    of?: string | undefined;
    /** False when the causes are listed elsewhere. A GM gets them here all the same, to waive them. */
    itemised: boolean;
    onwaive: (waive: string[]) => void;
  }
  let { preview, of, itemised, onwaive }: Props = $props();
  const table = useTable();
  const { waive = [], visibility } = $derived(preview.choices);
  const secret = $derived(visibility === 'SECRET');
</script>

{#if preview.value}
  {const { check, odds } = $derived(preview.value)}
  <section class="preview well stack" aria-label="Preview">
    {#if of}<p class="label">For <bdi>{of}</bdi></p>{/if}
    {#if check.terms !== null}<table.ui.Terms check={{ ...check, terms: check.terms }} {secret} />{/if}
    {#if itemised || table.isGm}<Adjustments
        {check}
        {waive}
        onwaive={table.isGm ? onwaive : undefined}
      />{/if}
    {#if preview.forbidden}
      <p class="notice small" data-tone="bad">
        {ruledOut(preview.value)}.
        {table.isGm ? 'Waive that to allow it.' : 'Only a GM can allow it.'}
      </p>
    {:else if !odds}
      <p class="muted small">The GM has hidden the difficulty, so there are no odds.</p>
    {:else if odds.length > 1}
      <OddsBar odds={odds.filter(({ chance }) => chance.value > 0)} />
    {/if}
  </section>
{:else if preview.refusal}
  <p class="notice small" data-tone="mixed" role="alert">{preview.refusal}</p>
{:else}
  <p class="well muted small" role="status">Asking the server for the difficulty…</p>
{/if}

<style>
  .preview {
    gap: var(--space-2);
    padding: var(--space-2);
    contain: layout style;
  }
</style>
