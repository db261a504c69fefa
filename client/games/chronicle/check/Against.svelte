<script lang="ts">
  import type { CharacterView } from '../../../../shared/features/characters/schema.ts';
  import { ABILITIES, usualSpecialties, type Ability } from '../../../../shared/games/chronicle/abilities.ts';
  import type { Obstacle } from '../../../../shared/games/chronicle/choices.ts';
  import { obstacleOf } from '../../../../shared/games/chronicle/obstacle.ts';
  import { HIGHEST_DIFFICULTY } from '../../../../shared/games/chronicle/tables.ts';
  import type { Choice, Chronicle } from '../../../../shared/games/chronicle/types.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import Select from '../../../ui/Select.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import type { Choice as Option } from '../../../ui/types.ts';
  import { difficultyOptions, optionsOf, orNone } from '../options.ts';

  const DEFENSES: Option<Obstacle>[] = [
    { value: 'COMBAT_DEFENSE', label: 'Their Combat Defense' },
    { value: 'INTRIGUE_DEFENSE', label: 'Their Intrigue Defense' },
    { value: 'PASSIVE_RESULT', label: 'Their passive result' },
  ];
  const OPPOSE: Option<Obstacle> = { value: 'NOTHING', label: 'Oppose: others must beat this' };

  interface Props {
    check: Choice;
    edit: (parts: Partial<Choice>) => void;
    ability: Ability | null;
    target: CharacterView | null;
  }
  let { check, edit, ability, target }: Props = $props();
  const table = useTable<Chronicle>();

  const obstacle = $derived(obstacleOf(check, ability, target !== null));
  const difficulty = $derived(check.difficulty ?? table.view.houseRules.defaultDifficulty);
  // The server holds a player to these two as well.
  const bound = $derived(!table.isGm && target !== null && check.weapon !== null);
  const options = $derived<Option<Obstacle | number>[]>([
    ...(bound ? DEFENSES.slice(0, 1) : [...(target ? DEFENSES : []), ...difficultyOptions(difficulty)]),
    ...(check.dice ? [] : [OPPOSE]),
  ]);
  const passiveAbility = $derived(check.passiveAbility ?? 'Awareness');

  function pick(value: Obstacle | number) {
    const cleared = { opposing: false, difficulty: null, passiveAbility: null, passiveSpecialty: null };
    if (typeof value === 'number') edit({ ...cleared, against: 'DIFFICULTY', difficulty: value });
    else
      edit({ ...cleared, ...(value === 'NOTHING' ? { against: null, opposing: true } : { against: value }) });
  }
</script>

<div class="fields">
  <Select
    label="Against"
    hideLabel
    {options}
    value={obstacle === 'DIFFICULTY' ? difficulty : obstacle}
    onchange={pick}
  />
  {#if obstacle === 'DIFFICULTY'}
    <Stepper
      whenLeft={false}
      label="Difficulty"
      name="check.difficulty"
      hideLabel
      min={0}
      max={HIGHEST_DIFFICULTY}
      value={difficulty}
      onchange={pick}
    />
  {/if}
</div>
{#if obstacle === 'PASSIVE_RESULT'}
  <div class="fields">
    <Select
      label="Their ability"
      options={optionsOf<string>(ABILITIES)}
      value={passiveAbility}
      onchange={(passiveAbility) => edit({ passiveAbility, passiveSpecialty: null })}
    />
    <Select
      label="Their specialty"
      options={orNone('None', optionsOf(usualSpecialties(passiveAbility)))}
      value={check.passiveAbility ? check.passiveSpecialty : 'Notice'}
      onchange={(passiveSpecialty) => edit({ passiveAbility, passiveSpecialty })}
    />
  </div>
{/if}

<style>
  .fields {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
</style>
