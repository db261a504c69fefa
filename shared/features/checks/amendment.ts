// What a GM's amendment changed in a check, found by comparing the check before and after.
import { z } from 'zod';
import { object } from '../../basics/fields.ts';
import { listOf } from '../../basics/text.ts';
import type { GameRules } from '../../engine/game.ts';
import type { Origin } from '../conditions/influence.ts';
import { adjustment, type Adjustment } from '../rolls/check-schema.ts';
import type { RecordedCheck } from '../rolls/schema.ts';
import { viewCheck } from '../rolls/view-check.ts';

export const amendment = object('Amendment', 'What a GM changed in a finished check.', {
  conditions: z.array(z.string()).describe('Conditions added to the roller.'),
  targetConditions: z.array(z.string()).describe('Conditions added to the target.'),
  extras: z.array(adjustment).describe('Modifiers that were typed in.'),
  waived: z.array(adjustment).describe('Adjustments that no longer count.'),
  restored: z.array(adjustment).describe('Adjustments that had been waived, and count again.'),
});

type Amendment = z.output<typeof amendment>;

const counting = (adjustments: readonly Adjustment[]) => adjustments.filter(({ waived }) => !waived);

const isAmong = (adjustments: readonly Adjustment[], { id }: Adjustment): boolean =>
  adjustments.some((each) => each.id === id);

function compare(before: readonly Adjustment[], after: readonly Adjustment[]) {
  const [counted, counts] = [counting(before), counting(after)];
  return {
    extras: counts.filter((each) => each.origin.kind === 'EXTRA' && !isAmong(before, each)),
    waived: counted.filter((each) => !isAmong(counts, each)),
    restored: counts.filter((each) => isAmong(before, each) && !isAmong(counted, each)),
  };
}

/** A condition that stacks can be added to someone who already had it. */
function gained(before: readonly string[] = [], after: readonly string[] = []): string[] {
  const count = (names: readonly string[], name: string) => names.filter((each) => each === name).length;
  return [...new Set(after)].filter((name) => count(after, name) > count(before, name));
}

function shownToPlayers(game: GameRules, check: RecordedCheck): Adjustment[] {
  const sees = {
    difficulty: !check.difficultyHidden,
    numbers: !check.numbersHidden,
    hiddenCharacters: false,
  };
  return viewCheck(game, check, check, sees).adjustments;
}

/** Players are told of a condition only if they can see an adjustment that it brought. */
export function amendmentOf(
  game: GameRules,
  before: RecordedCheck,
  after: RecordedCheck,
): { shown: Amendment; whole: Amendment } {
  const conditions = gained(before.inputs?.conditions, after.inputs?.conditions);
  const targetConditions = gained(before.inputs?.targetConditions, after.inputs?.targetConditions);
  const [was, is] = [shownToPlayers(game, before), shownToPlayers(game, after)];
  const fresh = is.filter((each) => !was.some(({ id, amount }) => id === each.id && amount === each.amount));
  const showsOn = (side: Origin['side']) => (name: string) =>
    fresh.some(({ condition, origin }) => origin.side === side && [condition, origin.cause].includes(name));
  return {
    shown: {
      conditions: conditions.filter(showsOn('ROLLER')),
      targetConditions: targetConditions.filter(showsOn('TARGET')),
      ...compare(was, is),
    },
    whole: { conditions, targetConditions, ...compare(before.adjustments, after.adjustments) },
  };
}

/** Such as "adds Prone to the target; waives Darkness". Empty if there is nothing to tell. */
export function describeAmendment({
  conditions,
  targetConditions,
  extras,
  waived,
  restored,
}: Amendment): string {
  const sources = (adjustments: Adjustment[]) =>
    listOf([...new Set(adjustments.map(({ source }) => source))]);
  return [
    conditions.length > 0 && `adds ${listOf(conditions)} to the roller`,
    targetConditions.length > 0 && `adds ${listOf(targetConditions)} to the target`,
    extras.length > 0 && `adds ${listOf(extras.map(({ source, effect }) => `${effect} (${source})`))}`,
    waived.length > 0 && `waives ${sources(waived)}`,
    restored.length > 0 && `counts ${sources(restored)} again`,
  ]
    .filter(Boolean)
    .join('; ');
}
