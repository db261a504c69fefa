<script lang="ts">
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import type { CharacterView } from '../../../shared/features/characters/schema.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import { toast } from '../../ui/messages.svelte.ts';
  import Question from '../../ui/Question.svelte';
  import SavedText from '../../ui/SavedText.svelte';
  import Select from '../../ui/Select.svelte';
  import ExportCharacter from '../transfer/ExportCharacter.svelte';
  import { owns } from './cast.ts';
  import { givingWarning, seatChoices } from './seats.ts';
  import { revealWarning, type Secret } from './secrets.ts';

  const SECRETS = [
    ['hidden', 'That they are here'],
    ['numbersHidden', 'Their numbers'],
    ['difficultyHidden', 'Difficulties against them'],
  ] as const;

  let { character }: { character: CharacterView } = $props();
  const table = useTable();
  const desk = useDesk();
  const { id: characterId, name, npc, status, ownerId, borrowerId } = $derived(character);
  const owned = $derived(owns(table, character));
  const owners = $derived(seatChoices(table.view, 'Nobody yet').slice(ownerId ? 1 : 0));

  let question: Question;

  const give = (seatId: string) =>
    question.askFirst(`Give ${name} away`, givingWarning(table, character, seatId), () =>
      table.send('giveCharacter', { characterId, seatId }),
    );

  const hide = (secret: Secret, on: boolean) =>
    question.askFirst('Show the players', on ? undefined : revealWarning(character, secret), () =>
      table.send('editCharacter', { characterId, [secret]: on }),
    );

  const closeAfter = async (sending: Promise<unknown>) => (await sending) && desk.close();
  const lend = (seatId: string | null) => table.send('lendCharacter', { characterId, seatId });

  async function copy(template: boolean) {
    if (
      await table.send('addCharacters', {
        copyOf: characterId,
        template,
        hidden: !template && character.hidden,
      })
    )
      toast(template ? `${name} is now among your templates.` : `A copy of ${name} is in play.`, 'good');
  }
</script>

<div class="grid">
  <SavedText
    label="Name"
    name="name"
    of={characterId}
    value={name}
    maxlength={TEXT_LIMITS.name}
    save={(name) => table.send('editCharacter', { characterId, name })}
  />
  {#if owned && !npc}
    <Select
      label="Belongs to"
      options={owners}
      value={ownerId}
      onchange={(seatId) => seatId && give(seatId)}
    />
  {/if}
  {#if owned && status === 'ACTIVE' && !character.hidden}
    <Select
      label="Lent to"
      options={seatChoices(table.view, 'Nobody', ownerId)}
      value={borrowerId}
      onchange={lend}
    />
  {/if}
</div>
{#if table.isGm && npc}
  <fieldset>
    <legend>Hide from players</legend>
    <div class="row tight">
      {#each SECRETS as [key, label] (key)}
        <Chip pressed={character[key]} onchange={(on) => hide(key, on)}>
          {label}
        </Chip>
      {/each}
    </div>
  </fieldset>
{/if}
<div class="row">
  <ExportCharacter {character} />
  {#if table.isGm && npc}
    <button type="button" onclick={() => copy(false)}>Add a copy</button>
    {#if status !== 'TEMPLATE'}<button type="button" onclick={() => copy(true)}>
        Save as a template
      </button>{/if}
  {/if}
  {#if owned}
    {#if status !== 'TEMPLATE'}
      <button
        type="button"
        onclick={() =>
          closeAfter(
            table.send('editCharacter', { characterId, status: status === 'ACTIVE' ? 'ARCHIVED' : 'ACTIVE' }),
          )}
      >
        {status === 'ACTIVE' ? 'Archive' : 'Bring back'}
      </button>
    {/if}
    <ConfirmButton
      action="Delete"
      warning="The sheet, notes and counters of {name} are deleted, and they leave the turn order and any requests. The log keeps their rolls. Archive them instead to keep it all."
      onconfirm={() => closeAfter(table.send('deleteCharacter', { characterId }))}
    />
  {:else}
    <button type="button" onclick={() => closeAfter(lend(null))}>Hand back</button>
  {/if}
</div>
<Question bind:this={question} />
