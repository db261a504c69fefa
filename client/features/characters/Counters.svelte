<script lang="ts">
  import { untrack } from 'svelte';
  import { LIMITS } from '../../../shared/basics/limits.ts';
  import { withItem, withoutItem } from '../../../shared/engine/edits/items.ts';
  import type { CharacterProps } from '../../table/game-ui.ts';
  import { Gathered, newItemId } from '../../table/gathered.svelte.ts';
  import RemoveButton from '../../ui/RemoveButton.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import AddByName from './AddByName.svelte';

  const MOST = 1e9;

  let { character, editable }: CharacterProps = $props();
  const characterId = untrack(() => character.id);
  const editor = new Gathered(() => ({ counters: character.counters ?? [] }), {
    command: 'editCharacter',
    about: { characterId },
  });
  const { counters } = $derived(editor.value);

  const save = (edited: typeof counters) => editor.edit({ counters: edited });
</script>

{#if counters.length > 0}
  <div class="counters row">
    {#each counters as { id, name, value } (id)}
      <div class="row nowrap bottom tight">
        <Stepper
          label={name}
          {value}
          min={-MOST}
          max={MOST}
          disabled={!editable}
          onchange={(value) => save(withItem(counters, { id, name, value }))}
        />
        {#if editable}<RemoveButton
            label="Remove {name}"
            onclick={() => save(withoutItem(counters, id))}
          />{/if}
      </div>
    {/each}
  </div>
{/if}
{#if editable && counters.length < LIMITS.countersPerCharacter}
  <AddByName
    noun="counter"
    of={characterId}
    placeholder="New counter, such as money"
    taken={counters.map(({ name }) => name)}
    onadd={(name) => save([...counters, { id: newItemId(), name, value: 0 }])}
  />
{/if}

<style>
  .counters :global(.controls > input) {
    width: 6rem;
  }
</style>
