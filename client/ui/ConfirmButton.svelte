<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    /** What is about to happen: the dialog's title and the text of its button. */
    action: string;
    warning: string;
    onconfirm: () => unknown;
    class?: string;
    'aria-label'?: string;
    children?: Snippet;
  }
  let { action, warning, onconfirm, class: look = 'danger', 'aria-label': label, children }: Props = $props();
  let open = $state(false);

  function confirm() {
    open = false;
    onconfirm();
  }
</script>

<button type="button" class={look} aria-label={label} onclick={() => (open = true)}>
  {#if children}{@render children()}{:else}{action}{/if}
</button>
<Dialog title="{action}?" bind:open>
  <p>{warning}</p>
  {#snippet footer()}
    <button type="button" onclick={() => (open = false)}>Cancel</button>
    <button type="button" class="danger" onclick={confirm}>{action}</button>
  {/snippet}
</Dialog>
