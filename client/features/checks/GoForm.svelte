<!--
  A check's form with one big button. The preview, the odds and the button's stakes all come from one `preview`.
  Where room is short the fields scroll above the button, so it covers nothing.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { twoColumns } from '../../table/screen.ts';
  import OddsStrip from '../../ui/OddsStrip.svelte';
  import Causes from './Causes.svelte';
  import type { LivePreview } from './live-preview.svelte.ts';
  import type { Form } from './memory.svelte.ts';
  import PreviewCard from './PreviewCard.svelte';
  import { ruledOut, stakesOf } from './stakes.ts';

  interface Props {
    label: string;
    form: Form;
    preview: LivePreview;
    /** Whose preview it is, when that isn't plain. */
    of?: string | undefined;
    /** Whether the button asks for a roll that is ruled out to be allowed. */
    pleads?: boolean;
    disabled?: boolean;
    ongo: () => unknown;
    /** The fields above the preview, and those below it. */
    children: Snippet;
    options: Snippet;
  }
  let {
    label,
    form,
    preview,
    of,
    pleads = false,
    disabled = false,
    ongo,
    children,
    options,
  }: Props = $props();
  /** A request has no stakes of its own: they differ for each who is asked. */
  const staked = $derived(preview.choices.asking ? undefined : preview);
  const odds = $derived((!staked?.forbidden && staked?.value?.odds) || []);
  const causes = $derived(twoColumns.current ? undefined : staked?.value?.check);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    ongo();
  }
</script>

<form class="go" {onsubmit}>
  <div class={['fields', { 'bar-below': odds.length > 1 }]}>
    <div class="stack">
      {@render children()}
      <PreviewCard {preview} {of} itemised={!causes} onwaive={(waive) => form.edit({ waive })} />
      {@render options()}
    </div>
  </div>
  {#if causes}<Causes check={causes} visibility={preview.choices.visibility} />{/if}
  <div class="odds">
    {#if odds.length > 1}<OddsStrip {odds} />{/if}
  </div>
  <button class="primary large" disabled={disabled || (staked?.forbidden && !pleads) || staked?.pending}>
    <span class="truncate">{label}</span>
    <small class={['number', { truncate: staked?.forbidden }]}>
      {#if staked?.pending}Waiting for the odds…{:else if staked?.value}{staked.forbidden
          ? ruledOut(staked.value)
          : stakesOf(staked.value)}{/if}
    </small>
  </button>
</form>

<style>
  form.go {
    display: flex;
    min-height: 0;
    flex: 0 1 auto;
    flex-direction: column;
    gap: var(--space-2);
  }
  .fields {
    position: relative;
    margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-2)) 0;
    padding: var(--space-2) var(--space-2) var(--space-1);
    overflow: hidden auto;
  }
  /* Apart from the box that scrolls, or squeezing that box would lay out each field a second time. */
  .stack {
    gap: var(--space-2);
  }
  button {
    flex: none;
    flex-direction: column;
    gap: 0;
    padding-inline: var(--space-2);
  }
  span,
  small {
    max-width: 100%;
  }
  small {
    font: 500 0.75rem var(--font);
  }
  /* A phone's preview is often scrolled away, so its bar moves to the gap above the button. */
  .odds {
    --strip-height: 0.375rem;
    height: var(--strip-height);
    flex: none;
    margin-block: -0.375rem;
  }
  @media (width < 46rem) {
    .bar-below :global(.strip) {
      display: none;
    }
  }
  @media (min-width: 46rem) {
    .odds {
      display: none;
    }
  }
</style>
