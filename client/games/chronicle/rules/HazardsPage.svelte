<script lang="ts">
  import { plural, sentenceCase } from '../../../../shared/basics/text.ts';
  import { formatDuration } from '../../../../shared/features/clock/time.ts';
  import { ACTIVITIES } from '../../../../shared/features/journey/circumstances.ts';
  import {
    describeFall,
    fall,
    GREATEST_HEIGHT,
    HEIGHT_UNITS,
    heightProblem,
    wholeYards,
    type HeightUnit,
  } from '../../../../shared/games/chronicle/hazards/fall.ts';
  import { DEFAULT_HAZARD_RULES as usual } from '../../../../shared/games/chronicle/hazards/harm.ts';
  import { HURTS, RECOVERY_TABLE } from '../../../../shared/games/chronicle/hazards/recovery.ts';
  import { addressInputs } from '../../../rules/address.svelte.ts';
  import Grid from '../../../rules/Grid.svelte';
  import HeightFields from '../hazards/HeightFields.svelte';

  const inputs = addressInputs(
    { height: 13, unit: 'YARDS' as HeightUnit },
    { height: { min: 0, max: GREATEST_HEIGHT, fractions: true }, unit: HEIGHT_UNITS },
  );

  const FALLS = [
    ['2–10', '1 damage a yard'],
    ['11–20', '1 injury for each 2 yards'],
    ['21–30', '1 wound for each 2 yards'],
    ['31 and more', '10 + 3d6 wounds'],
  ];
  const LEVELS = [
    ['1', 'Awareness', 'Awareness'],
    [
      '2',
      'For 1d6 days: Fighting, Marksmanship, concentration. For good: Persuasion',
      'Fighting, Marksmanship, manual dexterity',
    ],
    ['3', 'For good: Endurance', 'Deception, Persuasion'],
  ];
  const RECOVERIES = HURTS.map((hurt) => {
    const { interval, difficulty } = RECOVERY_TABLE[hurt];
    return [
      sentenceCase(hurt),
      formatDuration(interval),
      ...ACTIVITIES.map((activity) => difficulty[activity]),
    ];
  });
</script>

<section class="card stack" aria-label="Fall calculator">
  <HeightFields bind:height={inputs.height} bind:unit={inputs.unit} />
  {#if !heightProblem(inputs.height)}
    <p role="status">
      A fall of {plural(wholeYards(inputs.height, inputs.unit), 'yard')} does
      <strong>{describeFall(fall(inputs.height, inputs.unit))}</strong>.
    </p>
  {/if}
</section>
<Grid title="Falling" columns={['Yards', 'Harm']} rows={FALLS} />
<p class="muted small">
  House rules: heights and counts round down, armour does not help, and injuries past the cap become wounds.
</p>

<Grid title="Sunburn and frostbite" columns={['Level', 'Sunburn', 'Frostbite']} rows={LEVELS} />
<p>Each level adds −1D on these tests, and keeps the levels below it.</p>
<p class="muted small">
  House rules: Endurance (Stamina) is tested at {usual.harshDifficulty} every 4 hours in harsh weather, and at
  {usual.extremeDifficulty} every hour in extreme. A failure brings fatigue; a critical one, or one at the fatigue
  cap, adds a level. Shelter heals a level of sunburn a day, and of frostbite a week.
</p>

<Grid title="Recovery" columns={['Heals', 'Every', ...ACTIVITIES.map(sentenceCase)]} rows={RECOVERIES} />
<p class="muted small">
  House rules: the test is Endurance (Resilience), and {usual.restHours} hours of rest remove one fatigue.
</p>
