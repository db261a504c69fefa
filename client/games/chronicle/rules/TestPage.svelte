<script lang="ts">
  import { answer } from '../../../../shared/basics/refusal.ts';
  import { formatChance } from '../../../../shared/dice/chance.ts';
  import { readFaces } from '../../../../shared/dice/real.ts';
  import { chronicleTest, judgeFaces } from '../../../../shared/games/chronicle/calculator.ts';
  import { TEST_LIMITS } from '../../../../shared/games/chronicle/choices.ts';
  import { chanceOfSuccess, odds } from '../../../../shared/games/chronicle/outcomes.ts';
  import { DEFAULT_DIFFICULTY, HIGHEST_DIFFICULTY } from '../../../../shared/games/chronicle/tables.ts';
  import { addressInputs } from '../../../rules/address.svelte.ts';
  import Field from '../../../ui/Field.svelte';
  import OddsBar from '../../../ui/OddsBar.svelte';
  import Select from '../../../ui/Select.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import PoolFields from '../check/PoolFields.svelte';
  import Terms from '../check/Terms.svelte';
  import { difficultyOptions } from '../options.ts';

  const dice = { min: 0, max: TEST_LIMITS.dice / 2 };
  const difficulty = { min: 0, max: HIGHEST_DIFFICULTY };
  const inputs = addressInputs(
    {
      testDice: 3,
      bonusDice: 0,
      penaltyDice: 0,
      modifier: 0,
      difficulty: DEFAULT_DIFFICULTY,
      underPressure: true,
      faces: '',
    },
    { testDice: dice, bonusDice: dice, penaltyDice: dice, difficulty },
  );
  const test = $derived(chronicleTest(inputs));
  const success = $derived(chanceOfSuccess(test.terms));
  const judged = $derived(
    inputs.faces.trim() ? answer(() => judgeFaces(test, readFaces(inputs.faces))) : null,
  );
</script>

<section class="card stack" aria-label="Calculator">
  <PoolFields pool={inputs} onchange={(pool) => Object.assign(inputs, pool)} />
  <div class="row bottom">
    <Select
      label="Difficulty"
      options={difficultyOptions(inputs.difficulty)}
      bind:value={inputs.difficulty}
    />
    <Stepper label="Exact difficulty" hideLabel {...difficulty} bind:value={inputs.difficulty} />
    <label><input type="checkbox" bind:checked={inputs.underPressure} /> Under pressure</label>
  </div>
  <div class="well stack">
    <p role="status">
      <strong class="display">{test.pool} against {test.difficulty}: {formatChance(success)}</strong>
      <span class="fraction muted small number">{success.fraction}</span>
      {#if test.terms.automatic}<span class="badge" data-tone="good">May be passed without a roll</span>{/if}
    </p>
    <Terms check={{ terms: test.terms, tags: [] }} />
    {#if test.terms.bonusDice < inputs.bonusDice}
      <p class="muted small">House rule: a test has no more bonus dice than test dice.</p>
    {/if}
    <OddsBar odds={odds(test.terms)} />
  </div>
  <Field
    label="Faces that you rolled"
    hint="Such as 6 5 2"
    error={judged && 'refusal' in judged ? judged.refusal : null}
  >
    <input bind:value={inputs.faces} />
  </Field>
  {#if judged && !('refusal' in judged)}
    <p class="notice" role="status" data-tone={judged.outcome.tone}>
      <strong>{judged.total ?? 'No dice kept'}</strong>: {judged.outcome.name}
    </p>
  {/if}
</section>

<style>
  .fraction {
    overflow-wrap: anywhere;
  }
</style>
