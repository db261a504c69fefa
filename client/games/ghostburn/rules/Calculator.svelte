<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { answer } from '../../../../shared/basics/refusal.ts';
  import { listOf } from '../../../../shared/basics/text.ts';
  import { forbiddenBy } from '../../../../shared/features/checks/plan.ts';
  import { calculateCheck } from '../../../../shared/games/ghostburn/calculator.ts';
  import { odds } from '../../../../shared/games/ghostburn/check/outcomes.ts';
  import { taskOf } from '../../../../shared/games/ghostburn/check/task.ts';
  import { newCheck } from '../../../../shared/games/ghostburn/defaults.ts';
  import { LEVELS, type Level } from '../../../../shared/games/ghostburn/ladder.ts';
  import { ghostburnRules } from '../../../../shared/games/ghostburn/rules.ts';
  import { SHIFT_CODES } from '../../../../shared/games/ghostburn/shifts.ts';
  import { TELLING_TAGS } from '../../../../shared/games/ghostburn/tags.ts';
  import { TRICKS } from '../../../../shared/games/ghostburn/tricks.ts';
  import {
    ATTITUDES,
    RANGES,
    SKILLS,
    termOf,
    WEATHER,
    type Attitude,
    type Range,
  } from '../../../../shared/games/ghostburn/vocabulary.ts';
  import { stakesOf } from '../../../features/checks/stakes.ts';
  import { addressInputs } from '../../../rules/address.svelte.ts';
  import Chip from '../../../ui/Chip.svelte';
  import ChipSet from '../../../ui/ChipSet.svelte';
  import NameList from '../../../ui/NameList.svelte';
  import OddsBar from '../../../ui/OddsBar.svelte';
  import PickerButton from '../../../ui/PickerButton.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Ladder from '../check/Ladder.svelte';
  import ShiftChips from '../check/ShiftChips.svelte';
  import { offersFor, optionsOf, type Offer } from '../choices.ts';

  const CONDITIONS = ghostburnRules.conditions.map(({ name }) => name).sort();
  const TAGS = [...new Set([...TELLING_TAGS, ...SKILLS.map(termOf), 'Intelligence'])];
  const NONE: string[] = [];

  const inputs = addressInputs(
    {
      trick: '',
      basic: false,
      level: 'MODERATE' as Level,
      bonus: 4,
      shift: 0,
      range: 'CLOSE' as Range,
      attitude: 'NEUTRAL' as Attitude,
      environment: [] as (typeof WEATHER)[number][],
      quickEnvironment: false,
      tags: NONE,
      shifts: NONE,
      conditions: NONE,
      targetConditions: NONE,
    },
    {
      trick: ['', ...TRICKS.map(({ name }) => name)],
      level: LEVELS,
      bonus: { min: -99, max: 99 },
      shift: { min: -9, max: 9 },
      range: RANGES,
      attitude: ATTITUDES,
      environment: WEATHER,
      tags: TAGS,
      shifts: SHIFT_CODES,
      conditions: CONDITIONS,
      targetConditions: CONDITIONS,
    },
  );

  const task = $derived(taskOf(newCheck({ trick: inputs.trick || null, tags: inputs.tags }), null));
  const plan = $derived(
    answer(() =>
      calculateCheck({
        ...inputs,
        trick: inputs.trick || null,
        basic: inputs.basic && !task.trick,
        level: task.trick?.level ?? inputs.level,
        shifts: inputs.shifts.filter((code) => task.shifts.some((shift) => shift.code === code)),
      }),
    ),
  );

  function pick({ check: { trick, kind } }: Offer) {
    const { ranges, range } = taskOf(newCheck({ trick }), null);
    Object.assign(inputs, { trick: trick ?? '', basic: kind === 'BASIC', tags: [], shifts: [] });
    if (!ranges.includes(inputs.range)) inputs.range = range;
  }
</script>

<div class="grid columns">
  <div class="stack">
    <PickerButton
      label="Tricks"
      items={offersFor(null)}
      name={({ label }) => label}
      detail={({ detail }) => detail}
      onpick={pick}
    >
      <Search />
      {inputs.trick || (inputs.basic ? 'Basic check' : 'Improvised trick')}
    </PickerButton>
    {#if !task.trick?.level}
      <Segmented
        label={termOf(task.trick?.lookUp ?? 'LEVEL')}
        options={optionsOf(LEVELS)}
        bind:value={inputs.level}
      />
    {/if}
    {#if !task.trick}<NameList label="Tags" names={TAGS} bind:value={inputs.tags} />{/if}
    <div class="row">
      <Stepper label="Bonus" min={-99} max={99} bind:value={inputs.bonus} />
      <Stepper label="GM's own steps" min={-9} max={9} bind:value={inputs.shift} />
    </div>
    <Segmented label="Range" options={optionsOf(RANGES)} bind:value={inputs.range} />
    {#if task.tags.includes('Social')}
      <Segmented label="Attitude" options={optionsOf(ATTITUDES)} bind:value={inputs.attitude} />
    {/if}
    <div class="row bottom">
      <ChipSet label="Environment" options={optionsOf(WEATHER)} bind:value={inputs.environment} />
      <Chip bind:pressed={inputs.quickEnvironment}>Quick rule</Chip>
    </div>
    <NameList label="Roller's conditions" names={CONDITIONS} bind:value={inputs.conditions} />
    <NameList label="Target's conditions" names={CONDITIONS} bind:value={inputs.targetConditions} />
    <ShiftChips offered={task.shifts} codes={inputs.shifts} onchange={(shifts) => (inputs.shifts = shifts)} />
    {#if !('refusal' in plan)}
      <p class="gist notice small number" aria-hidden="true">
        {stakesOf({ check: plan, odds: odds(plan.terms) })}
      </p>
    {/if}
  </div>

  <section class="card stack" aria-label="Result">
    {#if 'refusal' in plan}
      <p class="notice" data-tone="bad" role="alert">{plan.refusal}</p>
    {:else}
      {const reasons = $derived(forbiddenBy(plan))}
      <h2 aria-live="polite">{plan.pool} against {plan.difficulty}</h2>
      <Ladder check={plan} />
      <ul class="plain small">
        {#each plan.adjustments as { id, source, effect } (id)}
          <li class="row spread"><span>{source}</span> <strong>{effect}</strong></li>
        {/each}
      </ul>
      {#if reasons.length > 0}
        <p class="notice" data-tone="bad">
          Ruled out: {listOf(reasons)}. These are the odds if the GM allows it.
        </p>
      {/if}
      <OddsBar odds={odds(plan.terms)} />
    {/if}
  </section>
</div>

<style>
  .columns {
    --column: 19rem;
    align-items: start;
  }
  /* On a phone the result is below the fold, so its gist stays in sight while the choices are made. */
  .gist {
    position: sticky;
    bottom: 0;
  }
  .columns :global(:focus-visible) {
    scroll-margin-bottom: 3rem;
  }
  @media (min-width: 46rem) {
    .gist {
      display: none;
    }
  }
</style>
