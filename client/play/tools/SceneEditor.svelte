<script lang="ts" module>
  import type { PreparedScene } from '../../../shared/session/schema/preparation.ts';

  export type SceneDraft = Omit<PreparedScene, 'id'> & { id: string | null };
</script>

<script lang="ts">
  import { LIMITS, TEXT_LIMITS } from '../../../shared/limits.ts';
  import { TEMPERATURES } from '../../../shared/session/vocabulary.ts';
  import { sentenceCase } from '../../../shared/text.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import ChipSet from '../../ui/ChipSet.svelte';
  import { choices } from '../../ui/choices.ts';
  import Field from '../../ui/Field.svelte';
  import PickerButton from '../../ui/PickerButton.svelte';
  import RemoveButton from '../../ui/RemoveButton.svelte';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import { findCharacter } from '../cast.ts';
  import { useDesk } from '../desk.svelte.ts';

  let { scene = $bindable(), ondone }: { scene: SceneDraft; ondone: () => void } = $props();
  const table = useTable();
  const desk = useDesk();
  const task = new Task();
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

  function save(event: SubmitEvent) {
    event.preventDefault();
    task.run(async () => {
      if (await table.send('saveScene', $state.snapshot(scene))) ondone();
    });
  }
</script>

<form class="stack" onsubmit={save}>
  <Field label="Name" hint="Players see it once the scene starts.">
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
          <Stepper label="Copies of {name}" hideLabel min={1} max={LIMITS.copies} bind:value={member.count} />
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
        min={0}
        max={10}
        step={0.25}
        bind:value={scene.environment.travelMultiplier}
      />
      <label><input type="checkbox" bind:checked={scene.environment.sheltered} /> In shelter</label>
    </div>
  {/if}
  <Field label="Notes for GMs">
    <textarea bind:value={scene.notes} rows="3" maxlength={TEXT_LIMITS.notes} dir="auto"></textarea>
  </Field>
  <div class="row end">
    <button type="button" onclick={ondone}>Discard</button>
    <button class="primary">Save the scene</button>
  </div>
</form>

<style>
  .name {
    flex: 1 1 8rem;
  }
</style>
