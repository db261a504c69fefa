<!-- A form with one big button. Where room is short the fields scroll above it, so it covers nothing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import OddsStrip from '../../ui/OddsStrip.svelte';
  import type { LivePreview } from './live-preview.svelte.ts';
  import { ruledOut, stakesOf } from './stakes.ts';

  interface Props {
    label: string;
    preview?: LivePreview;
    /** Whether the button asks for a roll that is ruled out to be allowed. */
    pleads?: boolean;
    disabled?: boolean;
    ongo: () => unknown;
    children: Snippet;
  }
  let { label, preview, pleads = false, disabled = false, ongo, children }: Props = $props();
  const odds = $derived((!preview?.forbidden && preview?.value?.odds) || []);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    ongo();
  }
</script>

<form class="go" {onsubmit}>
  <div class={['fields', { 'bar-below': odds.length > 1 }]}>
    <div class="stack">{@render children()}</div>
  </div>
  <div class="odds">
    {#if odds.length > 1}<OddsStrip {odds} />{/if}
  </div>
  <button class="primary large" disabled={disabled || (preview?.forbidden && !pleads) || preview?.pending}>
    <span class="truncate">{label}</span>
    <small class={['number', { truncate: preview?.forbidden }]}>
      {#if preview?.pending}Waiting for the odds…{:else if preview?.value}{preview.forbidden
          ? ruledOut(preview.value)
          : stakesOf(preview.value)}{/if}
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
