<script lang="ts">
  import Lamp from '@lucide/svelte/icons/flashlight';
  import House from '@lucide/svelte/icons/house';
  import { tick } from 'svelte';
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import { sentenceCase } from '../../../shared/basics/text.ts';
  import { useDesk, type DialogProps } from '../../table/desk.svelte.ts';
  import { sendKeptEdits } from '../../table/edit-queue.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Empty from '../../ui/Empty.svelte';
  import SavedText from '../../ui/SavedText.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Attitudes from './Attitudes.svelte';
  import { findCharacter, isOpen, mayEdit } from './cast.ts';
  import Counters from './Counters.svelte';
  import Manage from './Manage.svelte';

  let { characterId, tab = 'sheet', copies }: DialogProps<'sheet'> = $props();
  const table = useTable();
  const { close } = useDesk();
  const character = $derived(findCharacter(table.view, characterId));
  const editable = $derived(character !== undefined && mayEdit(table, character));
  const tabs = $derived([
    { value: 'sheet', label: 'Sheet' },
    { value: 'notes', label: 'Notes' },
    ...(editable
      ? [
          { value: 'attitudes', label: `${sentenceCase(table.ui.words.attitude)}s` },
          { value: 'manage', label: 'Manage' },
        ]
      : []),
  ]);

  const edit = (edits: { indoors?: boolean; lit?: boolean }) =>
    table.send('editCharacter', { characterId, ...edits });

  async function addCopies() {
    const input = { copyOf: characterId, ...copies };
    // A sheet saves its last edits as it closes.
    close();
    await tick();
    await sendKeptEdits(table);
    await table.send('addCharacters', input);
  }
</script>

{#snippet footer()}
  <button type="button" class="primary" onclick={addCopies}>Add {copies?.count} with this sheet</button>
{/snippet}

<Dialog
  title={character?.name ?? 'No longer here'}
  wide={character && isOpen(character)}
  onclose={close}
  footer={copies && footer}
>
  {#if !character}
    <p>This character has left the table. The log says what happened.</p>
  {:else if !isOpen(character)}
    <Empty title="Their numbers are hidden">
      <p>Choose them as a target to see your odds against them.</p>
    </Empty>
  {:else}
    <Tabs label="Parts of the sheet" {tabs} bind:value={tab}>
      {#if tab === 'sheet'}
        {#if editable}
          <div class="row tight">
            <Chip
              pressed={character.indoors}
              title="Escapes the scene's weather"
              onchange={(indoors) => edit({ indoors })}
            >
              <House /> Indoors
            </Chip>
            <Chip
              pressed={character.lit}
              title="Escapes the scene's darkness"
              onchange={(lit) => edit({ lit })}
            >
              <Lamp /> Has light
            </Chip>
          </div>
        {/if}
        <table.ui.Sheet {character} {editable} />
      {:else if tab === 'notes'}
        <Counters {character} {editable} />
        <SavedText
          label="Gear and notes"
          value={character.notes ?? ''}
          rows={8}
          maxlength={TEXT_LIMITS.notes}
          readonly={!editable}
          name="notes"
          of={characterId}
          save={(notes, from) => table.send('editCharacter', { characterId, notes, from: { notes: from } })}
        />
      {:else if tab === 'attitudes'}
        <Attitudes {character} />
      {:else}
        <Manage {character} />
      {/if}
    </Tabs>
  {/if}
</Dialog>
