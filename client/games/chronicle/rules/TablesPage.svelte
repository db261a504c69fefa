<script lang="ts">
  import { formatChance } from '../../../../shared/dice/chance.ts';
  import { oddsOfRank } from '../../../../shared/games/chronicle/odds-table.ts';
  import {
    automaticUpTo,
    CRITICAL_MISS,
    DEGREES,
    DIFFICULTIES,
    difficultyName,
    minimumRank,
    RANKS,
  } from '../../../../shared/games/chronicle/tables.ts';
  import Grid from '../../../rules/Grid.svelte';

  function automatic(rank: number, underPressure: boolean): string {
    const limit = automaticUpTo(rank, underPressure);
    return limit === null ? 'None' : difficultyName(limit);
  }

  const margins = DEGREES.map(({ margin, degrees, name }, index) => {
    const next = DEGREES[index + 1];
    return [next ? `${margin}–${next.margin - 1}` : `${margin}+`, degrees, name];
  });
</script>

<Grid
  title="Difficulties"
  columns={['Name', 'Target', 'Minimum rank']}
  rows={DIFFICULTIES.map(({ name, target }, place) => [
    name,
    place === DIFFICULTIES.length - 1 ? `${target}+` : target,
    minimumRank(target),
  ])}
/>
<p class="muted small">House rule: the minimum rank is a hint, and never blocks a roll.</p>

<Grid title="Degrees of success" columns={['Margin', 'Degrees', 'Name']} rows={margins} />
<p>Missing by {CRITICAL_MISS} or more is a critical failure.</p>

<Grid
  title="Highest difficulty passed without a roll"
  columns={['Rank', 'No pressure', 'Under pressure']}
  rows={RANKS.map((rank) => [rank, automatic(rank, false), automatic(rank, true)])}
/>
<p class="muted small">
  House rule: penalty dice come off the rank, a negative modifier raises the difficulty, and the success has
  one degree.
</p>

<Grid
  title="Chance of success"
  columns={['Rank', ...DIFFICULTIES.slice(1).map(({ target }) => difficultyName(target))]}
  rows={RANKS.map((rank) => [rank, ...oddsOfRank(rank).map(({ chance }) => formatChance(chance))])}
/>
<p class="muted small">
  These are worked out exactly, so they differ a little from printed figures, which drop the decimals. For any
  other pool, use the <a href="/rules/chronicle/test">test calculator</a>.
</p>
