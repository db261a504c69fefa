<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import { catalogueAt } from '../../../shared/features/conditions/catalogue.ts';
  import { ENDING_NAMES, ENDINGS } from '../../../shared/features/conditions/endings.ts';
  import type { ConditionDefinition } from '../../../shared/features/conditions/schema.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { choices } from '../../ui/choices.ts';
  import Field from '../../ui/Field.svelte';
  import NameList from '../../ui/NameList.svelte';
  import RemoveButton from '../../ui/RemoveButton.svelte';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import EffectFields from './EffectFields.svelte';
  import Effects from './Effects.svelte';
  import MatchFields from './MatchFields.svelte';
  import SaveField from './SaveField.svelte';

  interface Props {
    from: ConditionDefinition;
    isNew: boolean;
    onedit: (condition: ConditionDefinition) => void;
    ondone: () => void;
  }
  let { from, isNew, onedit, ondone }: Props = $props();
  const table = useTable();
  const condition = $state(untrack(() => structuredClone(from)));
  const names = $derived(
    catalogueAt(table.ui.rules, table.view)
      .all.map(({ name }) => name)
      .filter((name) => name !== condition.name),
  );
  const [kind = ''] = Object.keys(table.ui.rules.effects);
  const everyRoll = () => ({ on: 'OWN' as const, all: [], any: [], none: [] });

  $effect(() => {
    const edited = $state.snapshot(condition);
    untrack(() => onedit(edited));
  });

  async function save(event: SubmitEvent) {
    event.preventDefault();
    if (await table.send('defineCondition', { ...$state.snapshot(condition), replace: !isNew })) ondone();
  }
</script>

<form class="stack" onsubmit={save}>
  <div class="grid">
    <Field label="Name" name="name">
      <input
        bind:value={condition.name}
        required
        readonly={!isNew}
        maxlength={TEXT_LIMITS.name}
        autocomplete="off"
      />
    </Field>
    <Select
      label="Usually lasts"
      options={choices(
        ENDINGS.filter((each) => each !== 'TIME'),
        (each) => ENDING_NAMES[each],
      )}
      bind:value={condition.ending}
    />
    <Field label="Note" name="note">
      <input
        bind:value={condition.note}
        maxlength={TEXT_LIMITS.label}
        placeholder="Optional"
        autocomplete="off"
      />
    </Field>
  </div>
  {#each condition.rules as rule, index (rule)}
    <div class="card row nowrap" role="group" aria-label="Effect {index + 1}">
      <div class="stack tight grow">
        <EffectFields
          kind={rule.kind}
          amount={rule.amount}
          mayForbid
          onchange={(edits) => Object.assign(rule, edits)}
        />
        <MatchFields bind:match={condition.rules[index] as typeof rule} />
      </div>
      <RemoveButton label="Remove effect {index + 1}" onclick={() => condition.rules.splice(index, 1)} />
    </div>
  {/each}
  {#each condition.grants as grant, index (grant)}
    <div class="card row nowrap" role="group" aria-label="Effect on a target {index + 1}">
      <div class="stack tight grow">
        <Select
          label="The target counts as"
          options={choices(names, (name) => name)}
          bind:value={grant.condition}
        />
        <MatchFields bind:match={condition.grants[index] as typeof grant} />
      </div>
      <RemoveButton
        label="Remove effect on a target {index + 1}"
        onclick={() => condition.grants.splice(index, 1)}
      />
    </div>
  {/each}
  <div class="row tight">
    <button
      type="button"
      class="small"
      onclick={() => condition.rules.push({ ...everyRoll(), kind, amount: 1 })}
    >
      <Plus /> An effect on rolls
    </button>
    <button
      type="button"
      class="small"
      onclick={() => condition.grants.push({ ...everyRoll(), condition: names[0] ?? '' })}
    >
      <Plus /> A condition on their target
    </button>
  </div>
  <details>
    <summary>Other conditions, damage and saves</summary>
    <div class="stack">
      <NameList label="Comes with" {names} bind:value={condition.implies} />
      <NameList label="Replaces" {names} bind:value={condition.replaces} />
      <div class="row">
        <Stepper
          label="Damage as a turn starts"
          name="damageAtTurnStart"
          min={0}
          bind:value={condition.damageAtTurnStart}
        />
        <Stepper
          label="Damage as a turn ends"
          name="damageAtTurnEnd"
          min={0}
          bind:value={condition.damageAtTurnEnd}
        />
        <SaveField label="Save to end it" name="save" unset="None" bind:value={condition.save} />
      </div>
      <div class="row">
        <label><input type="checkbox" bind:checked={condition.stacks} /> Stacks</label>
        <label><input type="checkbox" bind:checked={condition.npcOnly} /> NPCs only</label>
        <label>
          <input type="checkbox" bind:checked={condition.perObserver} /> Can hold toward one character
        </label>
      </div>
    </div>
  </details>
  <Effects {condition} />
  <div class="row end">
    <button type="button" onclick={ondone}>Cancel</button>
    <button class="primary">Save the condition</button>
  </div>
</form>
