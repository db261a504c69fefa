// What a recap says of the evening's rolls, each as it was last judged.
import { plural } from '../../basics/text.ts';
import { isCheck } from '../rolls/entries.ts';
import type { CheckRollEntry, RollEntry } from '../rolls/entry-schema.ts';
import { succeeded } from '../rolls/success.ts';
import { summariseRoll } from '../rolls/view.ts';

const nameOf = (roll: RollEntry): string => (isCheck(roll) && roll.characterName) || roll.rollerName;

function byRoller(rolls: readonly RollEntry[]): Map<string, RollEntry[]> {
  const groups = new Map<string, RollEntry[]>();
  for (const roll of rolls) {
    const id = (isCheck(roll) && roll.characterId) || (roll.rollerId ?? roll.rollerName);
    const group = groups.get(id) ?? [];
    group.push(roll);
    groups.set(id, group);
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
  return rolls
    .filter((roll) => isCheck(roll) && chosen.includes(roll))
    .map((roll) => summariseRoll({ ...roll, revisionLabel: null, realDice: false }));
}

/** Such as "2 checks passed, 1 failed, 1 other roll". */
function tallyOf(own: readonly RollEntry[]): string {
  // Initiative has nothing to pass or fail.
  const checks = own.filter(isCheck).filter(({ verdict, check }) => verdict && check?.difficulty !== '');
  const passed = checks.filter(({ verdict }) => succeeded(verdict)).length;
  const [failed, others] = [checks.length - passed, own.length - checks.length];
  return [
    passed > 0 && `${plural(passed, 'check')} passed`,
    failed > 0 && `${passed > 0 ? failed : plural(failed, 'check')} failed`,
    others > 0 && plural(others, checks.length > 0 ? 'other roll' : 'roll'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Each roller goes by the name under which they last rolled. */
export const tallies = (rolls: readonly RollEntry[]): string[] =>
  [...byRoller(rolls).values()].map((own) => `${own.map(nameOf).at(-1)}: ${tallyOf(own)}`);
