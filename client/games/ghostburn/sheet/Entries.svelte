<script lang="ts" generics="List extends string, Entry extends Item">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import { freeName, type Item } from '../../../../shared/engine/edits/items.ts';
  import { MOST_ENTRIES } from '../../../../shared/games/ghostburn/sheet.ts';
  import ItemCard from '../../../features/characters/ItemCard.svelte';
  import type { SheetPart } from '../../../features/characters/sheet-part.ts';
  import { newItemId } from '../../../table/gathered.svelte.ts';

  type Lists = Record<List, Entry[]>;

  interface Props {
    label: string;
    part: SheetPart<NoInfer<Lists>>;
    list: List;
    entries: Entry[];
    /** Each is a button that adds it. */
    starters: NoInfer<Omit<Entry, 'id'> & { name: string }>[];
    fields: Snippet<[Entry, (edits: Partial<Entry>) => unknown]>;
  }
  let { label, part, list, entries, starters, fields }: Props = $props();

  function add(starter: { name: string }) {
    const added = { ...starter, id: newItemId(), name: freeName(starter.name, entries) };
    part.edit({ [list]: [...entries, added] } as Partial<NoInfer<Lists>>);
  }
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="stack tight">
    {#each entries as item (item.id)}
      <ItemCard {part} {list} {item}>
        {#snippet children(change)}{@render fields(item, change)}{/snippet}
      </ItemCard>
    {/each}
    <div class="row tight">
      {#each starters as starter (starter.name)}
        <button
          type="button"
          class="small quiet"
          aria-label="Add {starter.name}"
          disabled={entries.length >= MOST_ENTRIES}
          onclick={() => add(starter)}
        >
          <Plus />
          {starter.name}
        </button>
      {/each}
    </div>
  </div>
</fieldset>
