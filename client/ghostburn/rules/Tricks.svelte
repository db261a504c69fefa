<script lang="ts">
  import { shiftsFor } from '../../../shared/ghostburn/shifts.ts';
  import { TRICKS, type Trick } from '../../../shared/ghostburn/tricks.ts';
  import { termOf } from '../../../shared/ghostburn/vocabulary.ts';
  import { signed } from '../../../shared/text.ts';
  import Catalogue from '../../rules/Catalogue.svelte';
  import { difficultyOf } from '../choices.ts';

  const everyTrickTakes = shiftsFor(null, []);

  function lines(trick: Trick): string[] {
    const { name, skill, ability, signature, tags, ranges } = trick;
    const shifts = shiftsFor(name, [...tags, termOf(skill)]).filter(
      (shift) => !everyTrickTakes.includes(shift),
    );
    return [
      [difficultyOf(trick), `${termOf(ability)} and ${termOf(skill)}`, signature ? 'Signature' : 'Core'].join(
        ' · ',
      ),
      `Tags: ${tags.join(', ')}`,
      ...(ranges ? [`Range: ${ranges.map(termOf).join(', ')}`] : []),
      ...(shifts.length > 0
        ? [`Shifts: ${shifts.map(({ name, steps }) => `${name} ${signed(steps)}`).join('; ')}`]
        : []),
    ];
  }

  const calculatorFor = ({ name, ranges }: Trick) =>
    `/rules/ghostburn/check?${new URLSearchParams({ trick: name, range: ranges?.[0] ?? 'CLOSE' })}`;
</script>

<Catalogue label="Search by name, skill or tag" items={TRICKS} {lines}>
  {#snippet footer(trick)}<a class="small" href={calculatorFor(trick)}>Odds for {trick.name}</a>{/snippet}
</Catalogue>
