<script lang="ts">
  import { untrack } from 'svelte';
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import { listOf } from '../../../shared/basics/text.ts';
  import { DAY, HOUR } from '../../../shared/features/clock/time.ts';
  import { catalogueAt } from '../../../shared/features/conditions/catalogue.ts';
  import {
    ENDING_NAMES,
    ENDINGS,
    isTurnEnding,
    type Ending,
  } from '../../../shared/features/conditions/endings.ts';
  import { takesDifficulty } from '../../../shared/features/conditions/saves.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { useDraft } from '../../table/draft.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { CONDITIONS } from '../../table/tool-list.ts';
  import ToolButton from '../../table/ToolButton.svelte';
  import ChipSet from '../../ui/ChipSet.svelte';
  import { choices } from '../../ui/choices.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Picker from '../../ui/Picker.svelte';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { characterChoices, editable, inPlay, nameOf } from '../characters/cast.ts';
  import { describeCondition } from '../conditions/describe.ts';
  import Effects from '../conditions/Effects.svelte';
  import SaveField from '../conditions/SaveField.svelte';

  const UNITS = [
    { value: 1, label: 'minutes' },
    { value: HOUR, label: 'hours' },
    { value: DAY, label: 'days' },
  ];

  const props: { characterIds: string[]; scene?: boolean; name?: string } = $props();
  const table = useTable();
  const { close } = useDesk();
  const typed = useDraft('apply-condition', () => ({ source: '' }));

  let { characterIds, scene = false, name } = $state(untrack(() => ({ ...props })));
  let form = $state<HTMLFormElement>();
  let difficulty = $state<number | null>(null);
  let chosenEnding = $state<Ending>();
  let length = $state(1);
  let unit = $state(HOUR);
  let sourceId = $state<string | null>(null);
  let observerId = $state<string | null>(null);

  const catalogue = $derived(catalogueAt(table.ui.rules, table.view));
  const condition = $derived(name === undefined ? undefined : catalogue.find(name));
  const endings = $derived(ENDINGS.filter((each) => !scene || !isTurnEnding(each)));
  const ending = $derived(endings.find((each) => each === (chosenEnding ?? condition?.ending)) ?? 'SCENE');
  const bearers = $derived(editable(table).filter(({ npc }) => npc || !condition?.npcOnly));
  const chosenIds = $derived(
    scene ? [] : characterIds.filter((each) => bearers.some(({ id }) => id === each)),
  );
  const groups = $derived(
    [
      { label: 'Party', all: 'The whole party', members: bearers.filter(({ npc }) => !npc) },
      { label: 'NPCs', all: 'All NPCs', members: bearers.filter(({ npc }) => npc) },
    ].filter(({ members }) => members.length > 0),
  );
  const others = $derived(inPlay(table.view).filter(({ id }) => !chosenIds.includes(id)));
  const hasObserver = $derived(condition?.perObserver && !scene);
  const isChecked = $derived(condition && takesDifficulty(table.ui.rules, condition));
  const warning = $derived.by(() => {
    if (!condition || !table.ui.rules.fatalConditions?.includes(condition.name)) return undefined;
    const who = scene ? 'Everyone' : listOf(chosenIds.map((id) => nameOf(table.view, id) ?? ''));
    return `${who} will be ${condition.name}.`;
  });

  /** Each step takes the focus, so that typing a name and pressing Enter twice applies it. */
  const takeFocus = (step: HTMLElement) =>
    queueMicrotask(() =>
      (
        step.querySelector<HTMLElement>('.primary:enabled') ??
        step.querySelector<HTMLElement>('input, button')
      )?.focus(),
    );

  async function apply() {
    if (!form?.reportValidity()) return;
    const input = {
      name: name ?? '',
      characterIds: chosenIds,
      scene,
      source: typed.value.source,
      sourceId: others.find(({ id }) => id === sourceId)?.id ?? null,
      ending,
      minutes: ending === 'TIME' ? length * unit : null,
      difficulty: isChecked ? difficulty : null,
      observerId: hasObserver ? observerId : null,
    };
    if (!(await table.send('applyCondition', input))) return;
    discard();
  }

  function discard() {
    typed.clear();
    close();
  }

  /** Enter presses Apply, so that it asks what a tap would. */
  function submit(event: SubmitEvent) {
    event.preventDefault();
    form?.querySelector<HTMLElement>('.primary')?.click();
  }
</script>

<Dialog title={condition?.name ?? 'Add a condition'} onclose={discard}>
  {#if condition}
    <form bind:this={form} {@attach takeFocus} class="stack" onsubmit={submit}>
      <Effects {condition} />
      {#if !scene}
        {#each groups as { label, all, members } (label)}
          <ChipSet
            {label}
            {all}
            options={members.map(({ id, name }) => ({ value: id, label: name }))}
            bind:value={characterIds}
          />
        {:else}<p class="muted">
            {condition.npcOnly ? 'Only an NPC can have this.' : 'Add a character first.'}
          </p>{/each}
      {/if}
      {#if table.isGm}<label>
          <input type="checkbox" bind:checked={scene} /> On the whole scene, and whoever joins it
        </label>{/if}
      <div class="grid">
        <Select
          label="Lasts"
          options={choices(endings, (each) => ENDING_NAMES[each])}
          value={ending}
          onchange={(chosen) => (chosenEnding = chosen)}
        />
        <Field label="Source" name="source">
          <input
            bind:value={typed.value.source}
            maxlength={TEXT_LIMITS.label}
            placeholder="Optional"
            autocomplete="off"
          />
        </Field>
        {#if others.length > 0}
          <Select label="Caused by" options={characterChoices(others, 'Nobody')} bind:value={sourceId} />
        {/if}
      </div>
      {#if ending === 'TIME'}
        <div class="row bottom">
          <Stepper label="On the game clock" name="minutes" min={1} max={365} bind:value={length} />
          <Select label="Unit" hideLabel options={UNITS} bind:value={unit} />
        </div>
      {/if}
      {#if isChecked}<SaveField
          label="Its check"
          name="difficulty"
          unset="As usual"
          bind:value={difficulty}
        />{/if}
      {#if hasObserver}
        <Select
          label="Counts toward"
          options={characterChoices(inPlay(table.view), 'Anyone')}
          bind:value={observerId}
        />
      {/if}
      <div class="row end">
        <button type="button" onclick={() => (name = undefined)}>Another condition</button>
        <ConfirmButton
          class="primary"
          action="Apply"
          {warning}
          disabled={!scene && chosenIds.length === 0}
          onconfirm={apply}
        >
          {scene || chosenIds.length > 0 ? 'Apply' : 'Choose who gets it'}
        </ConfirmButton>
      </div>
    </form>
  {:else}
    <div {@attach takeFocus}>
      <Picker
        label="Condition"
        items={catalogue.all.toSorted((a, b) => a.name.localeCompare(b.name))}
        name={(each) => each.name}
        detail={(each) => describeCondition(table.ui.rules, each)[0]}
        onpick={(each) => (name = each.name)}
      />
    </div>
    {#if table.isGm}<div><ToolButton tool={CONDITIONS} label="Define your own…" /></div>{/if}
  {/if}
</Dialog>

<style>
  .grid {
    --column: 13rem;
  }
</style>
