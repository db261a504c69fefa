<!-- A `details` whose content costs nothing until it is opened. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Badges for what is set inside, so that nothing hides behind the fold. */
    marks?: (string | false)[];
    open?: boolean;
    children: Snippet;
  }
  let { title, marks = [], open = false, children }: Props = $props();
  let opened = false;
  // eslint-disable-next-line no-useless-assignment -- it is read the next time that this is derived
  const drawn = $derived((opened ||= open));
</script>

<details bind:open>
  <summary class="small">
    {title}
    {#each marks.filter(Boolean) as mark (mark)}<span class="badge" data-tone="accent">{mark}</span>{/each}
  </summary>
  {#if drawn}{@render children()}{/if}
</details>

<style>
  .badge {
    margin-inline-start: var(--space-1);
  }
</style>
