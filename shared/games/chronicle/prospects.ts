// What each use of Destiny would come to. The dialogs show it, and the server refuses a use that has none.
// All of it is worked out from what the spender sees, so a refusal tells them nothing new.
import { listOf, plural } from '../../basics/text.ts';
import type { Die } from '../../dice/die.ts';
import type { Held } from '../../features/conditions/evaluate.ts';
import type { Adjustment, Outcome, Verdict } from '../../features/rolls/check-schema.ts';
import { succeeded } from '../../features/rolls/success.ts';
import { BARE_RESULT } from '../../features/rolls/vocabulary.ts';
import { armourPenalty } from './conditions.ts';
import { TEST_USES, useBehind, type OtherUse, type TestUse } from './destiny.ts';
import type { Effect } from './effects.ts';
import { downfallOf, HIT_KINDS } from './hits.ts';
import { BARE_SUCCESS, judge } from './outcomes.ts';
import { combatDefense, healthOf, isDead, maxHealth } from './sheet.ts';
import { DEGREES } from './tables.ts';
import type { Sheet, Terms } from './types.ts';

/** In words: what the point would do, or why it would do nothing. */
export type Prospect = { result: string } | { futile: string };

/** A finished test as one person sees it. */
export interface SeenTest {
  dice: readonly Die[];
  verdict: Verdict;
  adjustments: readonly Adjustment[];
  /** Null when the difficulty is hidden from them. */
  terms: Terms | null;
}

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

const amountOf = ({ adjustments }: SeenTest, effect: Effect): number =>
  sumOf(adjustments.filter(({ kind, waived }) => kind === effect && !waived).map(({ amount }) => amount));

const facesOf = ({ dice }: SeenTest, kept: boolean): number[] =>
  dice
    .filter((die) => die.kept === kept)
    .map(({ face }) => face)
    .sort((a, b) => b - a);

function gainFrom(test: SeenTest, use: TestUse): number {
  const { kind, amount } = TEST_USES[use];
  if (kind === 'MODIFIER') return amount;
  const dropped = facesOf(test, false);
  const penaltyDice = Math.max(0, amountOf(test, 'PENALTY_DICE'));
  const available = kind === 'PENALTY_DICE' ? penaltyDice : dropped.length - penaltyDice;
  return sumOf(dropped.slice(0, Math.min(Math.abs(amount), available)));
}

/** Null when a hidden difficulty leaves it open. */
const outcomeAt = ({ terms, verdict }: SeenTest, total: number): Outcome | null =>
  verdict.outcome.code === BARE_RESULT ? verdict.outcome : terms && judge(terms, total).outcome;

function withTotal(test: SeenTest, total: number): Prospect {
  const [was, outcome] = [test.verdict.outcome, outcomeAt(test, total)];
  const change = `${test.verdict.total} becomes ${total}`;
  if (!outcome) return { result: `${change}. The difficulty is hidden, so that may change nothing` };
  if (outcome.code === BARE_RESULT) return { result: change };
  const name = outcome.name.toLowerCase();
  return outcome.code === was.code
    ? { futile: `${change}: still ${name}` }
    : { result: `${change}: ${name}` };
}

export function prospectOnTest(test: SeenTest, use: TestUse): Prospect {
  const { total, outcome } = test.verdict;
  if (use === 'BONUS_DIE') return { futile: 'A bonus die must be bought before the roll' };
  if (use === 'SUCCEED') {
    if (outcome.code === BARE_RESULT) return { futile: 'There is nothing to beat' };
    return succeeded(test.verdict)
      ? { futile: 'It has succeeded already' }
      : { result: `It becomes a ${BARE_SUCCESS.name.toLowerCase()}` };
  }
  if (total === null) return { futile: 'No dice were rolled' };
  if (outcome.degrees === DEGREES.length || amountOf(test, 'CERTAIN') > 0)
    return { futile: 'It can have no more degrees' };
  const raised = total + gainFrom(test, use);
  if (raised === total) return { futile: 'There is no such die' };
  // The same burn could buy a success outright.
  const after = outcomeAt(test, raised);
  if (TEST_USES[use].burns && after && after.code !== BARE_RESULT && after.degrees === 0)
    return { futile: `${total} becomes ${raised}, which still fails` };
  return withTotal(test, raised);
}

/** The latest spent point on a test that has not been cancelled. */
export const spentPointOn = ({ adjustments }: Pick<SeenTest, 'adjustments'>): Adjustment | undefined =>
  adjustments.findLast((each) => {
    const use = useBehind(each);
    return use && !TEST_USES[use].burns && !each.waived;
  });

export function prospectOfCancelling(test: SeenTest): Prospect {
  const point = spentPointOn(test);
  const { total } = test.verdict;
  if (!point || total === null) return { futile: 'No spent point counts on that test' };
  if (useBehind(point) === 'BONUS_DIE') return { futile: 'A die that is rolled is never taken back' };
  // Each of the other spends keeps one more die.
  return withTotal(test, total - (facesOf(test, true).at(-1) ?? 0));
}

function prospectOfRecovery(sheet: Sheet): Prospect {
  const gains = [
    ...(sheet.damage > 0 ? [`Health goes from ${healthOf(sheet)} to ${maxHealth(sheet)}`] : []),
    ...(sheet.injuries > 0 ? [`${plural(sheet.injuries, 'injury heals', 'injuries heal')}`] : []),
  ];
  if (gains.length === 0) return { futile: 'Health is full, and there are no injuries' };
  return { result: `${listOf(gains)}${sheet.wounds > 0 ? '. Wounds stay' : ''}` };
}

function prospectOfUnburdening(sheet: Sheet, conditions: readonly Held[]): Prospect {
  const penalty = armourPenalty(sheet, conditions);
  if (penalty === 0) return { futile: 'No armour penalty counts now' };
  const defense = `Combat Defense goes from ${combatDefense(sheet)} to ${combatDefense(sheet, 0)}`;
  return { result: `${defense}, and Agility results rise by ${penalty}` };
}

export function prospectOffTest(sheet: Sheet, conditions: readonly Held[], use: OtherUse): Prospect {
  const told = { result: 'The log tells the table, and the GM rules on it' };
  if (use === 'CHOOSE_DEFEAT')
    return HIT_KINDS.some((kind) => downfallOf(sheet, kind)) ? told : { futile: 'They are not defeated' };
  if (isDead(sheet)) return { futile: 'They are dead' };
  if (use === 'RECOVER') return prospectOfRecovery(sheet);
  return use === 'IGNORE_ARMOUR' ? prospectOfUnburdening(sheet, conditions) : told;
}
