<script lang="ts">
  import { untrack } from 'svelte';
  import { LIMITS, TEXT_LIMITS } from '../../../shared/limits.ts';
  import { foldName } from '../../../shared/text.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import RemoveButton from '../../ui/RemoveButton.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import type { CharacterProps } from '../game-ui.ts';
  import { Gathered } from '../gathered.svelte.ts';

  const MOST = 1e9;

  let { character, editable }: CharacterProps = $props();
  const table = useTable();
  const characterId = untrack(() => character.id);
  const editor = new Gathered(
    table,
    () => ({ counters: character.counters ?? [] }),
    (edits) => table.send('editCharacter', { characterId, ...edits }),
  );
  const { counters } = $derived(editor.value);
  let typed = $state('');
  const taken = $derived(counters.some(({ name }) => foldName(name) === foldName(typed)));

  const save = (edited: typeof counters) => editor.edit({ counters: edited });

  function add(event: SubmitEvent) {
    event.preventDefault();
    if (taken) return;
    save([...counters, { name: typed, value: 0 }]);
    typed = '';
  }
</script>

{#if counters.length > 0}
  <div class="counters row">
    {#each counters as { name, value }, index (index)}
      <div class="row nowrap bottom tight">
        <Stepper
          label={name}
          {value}
          min={-MOST}
          max={MOST}
          disabled={!editable}
          onchange={(value) => save(counters.with(index, { name, value }))}
        />
        {#if editable}<RemoveButton
            label="Remove {name}"
            onclick={() => save(counters.toSpliced(index, 1))}
          />{/if}
      </div>
    {/each}
  </div>
{/if}
{#if editable && counters.length < LIMITS.countersPerCharacter}
  <form class="row bottom tight" onsubmit={add}>
    <Field label="New counter" error={typed && taken ? 'There is one with that name.' : null}>
      <input
        bind:value={typed}
        required
        maxlength={TEXT_LIMITS.name}
        placeholder="Experience, money…"
        autocomplete="off"
      />
    </Field>
    <button>Add</button>
  </form>
{/if}

<style>
  .counters :global(input) {
    width: 6rem;
  }
</style>
