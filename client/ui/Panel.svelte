<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  interface Props {
    title: string;
    icon?: Component;
    hideTitle?: boolean;
    /** Small buttons beside the title. */
    actions?: Snippet;
    children: Snippet;
  }
  let { title, icon: Icon, hideTitle = false, actions, children }: Props = $props();
  const id = $props.id();
</script>

<section class="panel" aria-labelledby={id} tabindex="-1">
  <header class={hideTitle ? 'visually-hidden' : 'row spread'}>
    <h2 {id}>
      {#if Icon}<Icon />{/if}
      {title}
    </h2>
    {#if actions}<div class="row tight">{@render actions()}</div>{/if}
  </header>
  <div class="body stack">{@render children()}</div>
</section>

<style>
  .panel {
    display: flex;
    min-width: 0;
    flex-direction: column;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    outline: 0;
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  header {
    min-height: calc(var(--tap-small) + var(--space-2));
    row-gap: 0;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
    background: var(--panel-rule) bottom / 100% 1px no-repeat;
  }
  h2 :global(svg) {
    margin-inline-end: 0.15em;
    color: var(--accent);
  }
  .body {
    min-height: 0;
    flex: 1;
    padding: var(--space-3);
  }
</style>
