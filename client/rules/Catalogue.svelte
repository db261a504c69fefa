<!-- A searchable list whose search is kept in the page's address. -->
<script lang="ts" generics="Item extends { name: string }">
  import type { Snippet } from 'svelte';
  import Field from '../ui/Field.svelte';
  import { search } from '../ui/search.ts';
  import { addressInputs } from './address.svelte.ts';

  interface Props {
    label: string;
    items: readonly Item[];
    /** What is said of an item, a line each. It is searched too. */
    lines: (item: Item) => string[];
    footer?: Snippet<[Item]>;
  }
  let { label, items, lines, footer }: Props = $props();

  const inputs = addressInputs({ search: '' });
  const found = $derived(
    search(
      items,
      inputs.search,
      ({ name }) => name,
      (item) => lines(item).join(' '),
    ),
  );
</script>

<div class="stack">
  <Field {label}><input type="search" bind:value={inputs.search} /></Field>
  <p class="muted small" role="status">
    {found.length > 0 ? `${found.length} of ${items.length}` : 'Nothing matches. Try fewer letters.'}
  </p>
  <ul class="plain cards">
    {#each found as item (item.name)}
      <li class="card stack tight">
        <h2>{item.name}</h2>
        {#each lines(item) as line (line)}<p class="small">{line}</p>{/each}
        {@render footer?.(item)}
      </li>
    {/each}
  </ul>
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-2);
  }
  h2 {
    font-size: 1.05rem;
  }
</style>
