<script lang="ts" module>
  import type { SceneFields } from '../../../shared/features/scenes/schema.ts';

  export interface SceneDraft {
    /** Null for a new scene. */
    id: string | null;
    fields: SceneFields;
    /** The scene as it was when the form opened. */
    from: SceneFields;
  }

  export const fieldsOf = ({ name, notes, cast, environment }: SceneFields): SceneFields =>
    structuredClone({ name, notes, cast, environment });
</script>

<script lang="ts">
  import { LIMITS, TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import { isSame } from '../../../shared/basics/changes.ts';
  import { TEMPERATURES } from '../../../shared/features/weather/vocabulary.ts';
  import { sentenceCase } from '../../../shared/basics/text.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import ChipSet from '../../ui/ChipSet.svelte';
  import { choices } from '../../ui/choices.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Field from '../../ui/Field.svelte';
  import PickerButton from '../../ui/PickerButton.svelte';
  import RemoveButton from '../../ui/RemoveButton.svelte';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { findCharacter } from '../characters/cast.ts';
  import { useDesk } from '../../table/desk.svelte.ts';

  let { draft = $bindable(), ondone }: { draft: SceneDraft; ondone: () => void } = $props();
  const table = useTable();
  const desk = useDesk();
  const scene = $derived(draft.fields);
  const stored = $derived(table.view.scenes.find(({ id }) => id === draft.id));
  const { rules, words } = table.ui;
  const attitudes = [{ value: null, label: `Their usual ${words.attitude}` }, ...choices(rules.attitudes)];
  const offstage = $derived(
    table.view.characters.filter(
      ({ id, npc }) => npc && !scene.cast.some(({ characterId }) => characterId === id),
    ),
  );

  function setsWeather(on: boolean) {
    scene.environment = on ? structuredClone(table.view.environment) : null;
  }

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const { fields, from } = $state.snapshot(draft);
    const cast = fields.cast.filter(({ characterId }) => findCharacter(table.view, characterId));
    if (await table.send('saveScene', { ...fields, cast, ...(stored && { id: stored.id, from }) })) ondone();
  }
</script>

<form class="stack" onsubmit={save}>
  <Field label="Name" name="name" hint="Players see it once the scene starts.">
    <input bind:value={scene.name} required maxlength={TEXT_LIMITS.name} autocomplete="off" />
  </Field>
  <fieldset class="stack tight">
    <legend>Cast</legend>
    {#each scene.cast as member, index (member.characterId)}
      {const character = $derived(findCharacter(table.view, member.characterId))}
      {const name = $derived(character?.name ?? 'A deleted NPC')}
      <div class="card row tight">
        <strong class="name truncate">{name}</strong>
        {#if character?.status === 'TEMPLATE'}
          <Stepper
            label="Copies of {name}"
            name="cast.{index}.count"
            hideLabel
            min={1}
            max={LIMITS.copies}
            bind:value={member.count}
          />
        {/if}
        <Select
          label="{sentenceCase(words.attitude)} of {name}"
          hideLabel
          options={attitudes}
          bind:value={member.attitude}
        />
        <RemoveButton label="Take {name} out of the cast" onclick={() => scene.cast.splice(index, 1)} />
      </div>
    {/each}
    <div class="row tight">
      {#if offstage.length > 0}
        <PickerButton
          class="small"
          label="Add to the cast"
          items={offstage}
          name={({ name }) => name}
          detail={({ status, hidden }) =>
            status !== 'ACTIVE' ? sentenceCase(status) : hidden ? 'Hidden' : 'In play'}
          onpick={({ id }) => scene.cast.push({ characterId: id, count: 1, attitude: null })}
        >
          Add to the cast…
        </PickerButton>
      {/if}
      <button type="button" class="small" onclick={() => desk.open({ kind: 'add', what: 'TEMPLATE' })}>
        New template…
      </button>
    </div>
  </fieldset>
  <label>
    <input type="checkbox" bind:checked={() => scene.environment !== null, setsWeather} /> Sets the weather
  </label>
  {#if scene.environment}
    <div class="row bottom">
      <ChipSet
        label="Weather and light"
        options={choices(rules.weather)}
        bind:value={scene.environment.conditions}
      />
      <Select
        label="Temperature"
        options={choices(TEMPERATURES)}
        bind:value={scene.environment.temperature}
      />
      <Stepper
        label="Travel speed ×"
        name="environment.travelMultiplier"
        min={0}
        max={10}
        step={0.25}
        bind:value={scene.environment.travelMultiplier}
      />
      <label><input type="checkbox" bind:checked={scene.environment.sheltered} /> In shelter</label>
    </div>
  {/if}
  <Field label="Notes for GMs" name="notes">
    <textarea bind:value={scene.notes} rows="3" maxlength={TEXT_LIMITS.notes} dir="auto"></textarea>
  </Field>
  {#if draft.id && !stored}
    <p class="notice small" role="status">This scene has been deleted. Saving makes a new one.</p>
  {:else if stored && !isSame(fieldsOf(stored), draft.from)}
    <p class="notice small" role="status">
      Someone else has changed this scene{stored.name === draft.from.name
        ? ''
        : `, and named it ${stored.name}`}. Saving adds your changes to theirs.
    </p>
  {/if}
  <div class="row end">
    <ConfirmButton
      class=""
      action="Discard"
      warning={isSame(scene, draft.from) ? undefined : 'What you have changed here is lost.'}
      onconfirm={ondone}
    />
    <button class="primary">Save the scene</button>
  </div>
</form>

<style>
  .name {
    flex: 1 1 8rem;
  }
</style>
