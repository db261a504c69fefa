<script lang="ts">
  import { onDestroy } from 'svelte';
  import { ENTRY_KINDS, type EntryKind } from '../../shared/basics/entry-kinds.ts';
  import { TEXT_LIMITS } from '../../shared/basics/limits.ts';
  import { sentenceCase } from '../../shared/basics/text.ts';
  import type { LogFilter } from '../net/log.ts';
  import { useTable } from '../table/table.svelte.ts';

  const TYPING_PAUSE_MS = 250;

  let { onchange }: { onchange: (filter: LogFilter | undefined) => void } = $props();
  const table = useTable();
  let text = $state('');
  let kind = $state<EntryKind | ''>('');
  let who = $state('');
  let timer: ReturnType<typeof setTimeout>;

  function apply() {
    const [field, id] = who.split(' ');
    const filter = {
      ...(text.trim() && { text: text.trim() }),
      ...(kind && { kinds: [kind] }),
      ...(field && { [field]: id }),
    };
    onchange(Object.keys(filter).length > 0 ? filter : undefined);
  }

  function oninput() {
    clearTimeout(timer);
    timer = setTimeout(apply, TYPING_PAUSE_MS);
  }
  onDestroy(() => clearTimeout(timer));
</script>

<search {oninput}>
  <input
    type="search"
    aria-label="Words to find"
    placeholder="Words to find"
    maxlength={TEXT_LIMITS.label}
    bind:value={text}
    {@attach (input) => input.focus()}
  />
  <select aria-label="Kind of entry" bind:value={kind}>
    <option value="">Any kind</option>
    {#each ENTRY_KINDS as each (each)}<option value={each}>{sentenceCase(each)}</option>{/each}
  </select>
  <select aria-label="Who" bind:value={who}>
    <option value="">Anyone</option>
    <optgroup label="People">
      {#each table.view.seats as { id, name } (id)}<option value="seatId {id}">{name}</option>{/each}
    </optgroup>
    <optgroup label="Characters">
      {#each table.view.characters as { id, name } (id)}<option value="characterId {id}">
          {name}
        </option>{/each}
    </optgroup>
  </select>
</search>

<style>
  search {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1);
    margin-bottom: var(--space-2);
  }
  input {
    grid-column: 1 / -1;
  }
</style>
