<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import { parts } from '../net/parts.svelte.ts';
  import Empty from './Empty.svelte';

  interface Own {
    /** Such as `() => import('./Big.svelte')`. */
    load: () => Promise<{ default: Component<Props> }>;
    props?: Props;
    /** For a part that takes no room: shows nothing while it loads. */
    quiet?: boolean;
  }
  let { load, props, quiet = false }: Own = $props();
</script>

{#await load()}
  {#if !quiet}
    <p class="loading muted small" role="status">
      {parts.stalled > 0 ? 'This will open by itself when the connection is back.' : 'Loading…'}
    </p>
  {/if}
{:then { default: Loaded }}
  <Loaded {...props as Props} />
{:catch}
  <Empty title="This part didn't load">
    <p>Check your connection, then reload. Your seat is kept.</p>
    <button type="button" onclick={() => location.reload()}>Reload</button>
  </Empty>
{/await}

<style>
  .loading {
    padding: var(--space-3);
    text-align: center;
    animation: wait 300ms step-end;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
