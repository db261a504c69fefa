<!-- A form with one big button. Where room is short the fields scroll above it, so it covers nothing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { listOf } from '../../../shared/text.ts';
  import type { LivePreview } from './live-preview.svelte.ts';
  import { stakesOf } from './stakes.ts';

  interface Props {
    label: string;
    preview?: LivePreview;
    disabled?: boolean;
    ongo: () => unknown;
    children: Snippet;
  }
  let { label, preview, disabled = false, ongo, children }: Props = $props();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    ongo();
  }
</script>

<form class="go" {onsubmit}>
  <div class="fields stack">{@render children()}</div>
  <button class="primary large" disabled={disabled || preview?.forbidden || preview?.pending}>
    <span class="truncate">{label}</span>
    <small class="number">
      {#if preview?.pending}Waiting for the odds…{:else if preview?.value}{preview.forbidden
          ? `Ruled out by ${listOf(preview.value.forbiddenBy)}`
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
    gap: var(--space-2);
    margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-2)) 0;
    padding: var(--space-2) var(--space-2) var(--space-1);
    overflow: hidden auto;
  }
  .fields > :global(*) {
    flex: none;
  }
  button {
    flex: none;
    flex-direction: column;
    gap: 0;
    padding-inline: var(--space-2);
  }
  span {
    max-width: 100%;
  }
  small {
    font: 500 0.75rem var(--font);
  }
</style>
