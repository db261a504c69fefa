<script lang="ts">
  import { signed } from '../../../../shared/basics/text.ts';
  import { shiftsFor } from '../../../../shared/games/ghostburn/shifts.ts';
  import type { TrickDamage } from '../../../../shared/games/ghostburn/trick-rules.ts';
  import { TRICKS, type Trick } from '../../../../shared/games/ghostburn/tricks.ts';
  import { termOf } from '../../../../shared/games/ghostburn/vocabulary.ts';
  import Catalogue from '../../../rules/Catalogue.svelte';
  import { difficultyOf } from '../choices.ts';

  const everyTrickTakes = shiftsFor(null, []);

  function describeDamage({ onFade, onSuccess, onCool, hitsOnCool, killsOnCool }: TrickDamage): string {
    const cool = killsOnCool ? 'death' : `${termOf(onCool)}${hitsOnCool > 1 ? ` ×${hitsOnCool}` : ''}`;
    return `${termOf(onFade)} on a Fade, ${termOf(onSuccess)} on a Success, ${cool} if Cool`;
  }

  function lines(trick: Trick): string[] {
    const { name, skill, ability, signature, tags, ranges, damage, splitDamage, stress } = trick;
    const shifts = shiftsFor(name, [...tags, termOf(skill)]).filter(
      (shift) => !everyTrickTakes.includes(shift),
    );
    return [
      [difficultyOf(trick), `${termOf(ability)} and ${termOf(skill)}`, signature ? 'Signature' : 'Core'].join(
        ' · ',
      ),
      `Tags: ${[...tags, ...(trick.gains ?? [])].join(', ')}`,
      ...(ranges ? [`Range: ${ranges.map(termOf).join(', ')}`] : []),
      ...(damage ? [`Damage: ${describeDamage(damage)}`] : []),
      ...(splitDamage ? [`To each of two targets: ${describeDamage(splitDamage)}`] : []),
      ...(stress ? [`A Fade brings Stress, checked against ${termOf(stress)}`] : []),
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
