<script lang="ts">
  import { sentenceCase, signed } from '../../../../shared/basics/text.ts';
  import { ABILITIES, DEFAULT_RANK, SPECIALTIES } from '../../../../shared/games/chronicle/abilities.ts';
  import { OTHER_USES, TEST_USES } from '../../../../shared/games/chronicle/destiny.ts';
  import { DISPOSITIONS, TECHNIQUES } from '../../../../shared/games/chronicle/tables.ts';
  import Grid from '../../../rules/Grid.svelte';
</script>

<Grid
  title="Abilities"
  columns={['Ability', 'Specialties']}
  rows={ABILITIES.map((name) => [name, SPECIALTIES[name].join(', ') || 'One rank for each tongue'])}
/>
<p>
  An ability starts at rank {DEFAULT_RANK} and gives that many test dice. A specialty's rank gives bonus dice.
</p>

<Grid
  title="Derived stats"
  columns={['Stat', 'Worked out as']}
  rows={[
    ['Health', '3 × Endurance'],
    ['Composure', '3 × Will'],
    ['Combat Defense', 'Agility + Athletics + Awareness + defensive bonus − armour penalty'],
    ['Intrigue Defense', 'Awareness + Cunning + Status'],
    ['Passive result', "4 × rank + the specialty's rank"],
    ['Assistance', "Half the helper's rank, rounded down, and at least 1"],
  ]}
/>

<Grid
  title="Taking a hit"
  columns={['Take', 'To', 'Each costs', 'Limit']}
  rows={[
    ['An injury', 'Cut the damage by Endurance', '−1 to all results', 'Endurance'],
    ['A wound', 'Cancel the damage', '−1D on all tests', 'As many as Endurance are death'],
    ['Frustration', 'Cut the influence by Will (house rule)', '−1D on Deception and Persuasion', 'Will'],
  ]}
/>
<p>
  A hit deals the weapon's damage for each degree of success, less armour. At 0 Health or Composure a
  character is defeated.
</p>

<Grid
  title="Dispositions"
  columns={['Disposition', 'Rating', 'Deception', 'Persuasion']}
  rows={DISPOSITIONS.map(({ code, rating, deception, persuasion }) => [
    sentenceCase(code),
    rating,
    signed(deception),
    signed(persuasion),
  ])}
/>
<p>The rating comes off influence that the holder receives. The modifiers apply to their own results.</p>

<Grid
  title="Influence (house rule)"
  columns={['Technique', 'For each degree, the rank of']}
  rows={[...TECHNIQUES, ['Any other', 'The ability rolled']]}
/>

<Grid
  title="Destiny"
  columns={['Use', 'The point is']}
  rows={Object.values({ ...TEST_USES, ...OTHER_USES })
    .sort((a, b) => Number(a.burns) - Number(b.burns))
    .map(({ name, burns }) => [name, burns ? 'Burned' : 'Spent'])}
/>
<p>A spent point is back next evening; a burned one is gone for good.</p>
<p class="muted small">House rules: a test takes one point at most, and the last two burns are allowed.</p>
