// What a recap says of the evening's rolls, each as it was last judged.
import { plural } from '../../basics/text.ts';
import { isCheck } from '../rolls/entries.ts';
import type { CheckRollEntry, RollEntry } from '../rolls/entry-schema.ts';
import { succeeded } from '../rolls/success.ts';

function byRoller(rolls: readonly RollEntry[]): Map<string, RollEntry[]> {
  const groups = new Map<string, RollEntry[]>();
  for (const roll of rolls) {
    const name = (isCheck(roll) && roll.characterName) || roll.rollerName;
    const group = groups.get(name) ?? [];
    group.push(roll);
    groups.set(name, group);
  }
  return groups;
}

const totalOf = ({ verdict }: CheckRollEntry): number => verdict?.total ?? 0;

/** Each roller's highest triumph and lowest disaster, in the order in which they were rolled. */
export function memorableRolls(rolls: readonly RollEntry[]): string[] {
  const chosen = [...byRoller(rolls).values()].flatMap((own) => {
    const rising = own.filter(isCheck).sort((a, b) => totalOf(a) - totalOf(b));
    return [
      rising.findLast(({ verdict }) => verdict?.outcome.tone === 'TRIUMPH'),
      rising.find(({ verdict }) => verdict?.outcome.tone === 'DISASTER'),
    ];
  });
  return rolls.filter((roll) => isCheck(roll) && chosen.includes(roll)).map(({ summary }) => summary);
}

export const tallies = (rolls: readonly RollEntry[]): string[] =>
  [...byRoller(rolls)].map(([name, own]) => {
    // Initiative has nothing to pass or fail.
    const checks = own.filter(isCheck).filter(({ verdict, check }) => verdict && check?.difficulty !== '');
    const passed = checks.filter(({ verdict }) => succeeded(verdict)).length;
    const record = checks.length > 0 ? `, ${passed} of ${plural(checks.length, 'check')} passed` : '';
    return `${name}: ${plural(own.length, 'roll')}${record}`;
  });
