// From the sums of a check's adjustments to its terms, and from its terms to an outcome and the odds of each.
import { makeChance } from '../../../dice/chance.ts';
import type { OutcomeChance } from '../../../features/checks/game.ts';
import type { Totals } from '../../../features/checks/plan.ts';
import type { Outcome, Settled, Verdict } from '../../../features/rolls/check-schema.ts';
import { amountOf, blowFor } from '../damage.ts';
import { INJURIES, injuryFor } from '../injuries.ts';
import { BAND, bandOf, climb, levelName, OUTCOMES, stepAlong, TARGETS, type OutcomeCode } from '../ladder.ts';
import type { Basis, Terms } from '../schema.ts';

export const SIDES = 10;

export const TRICK_OUTCOMES: Record<OutcomeCode, Outcome> = {
  GLITCH: { code: 'GLITCH', name: 'Glitch', tone: 'DISASTER', degrees: 0 },
  FADE: { code: 'FADE', name: 'Fade', tone: 'MIXED', degrees: 1 },
  SUCCESS: { code: 'SUCCESS', name: 'Success', tone: 'SUCCESS', degrees: 2 },
  COOL_SUCCESS: { code: 'COOL_SUCCESS', name: 'Cool Success', tone: 'TRIUMPH', degrees: 3 },
};
export const PASS: Outcome = { code: 'SUCCESS', name: 'Pass', tone: 'SUCCESS', degrees: 1 };
const FAIL: Outcome = { code: 'GLITCH', name: 'Fail', tone: 'FAILURE', degrees: 0 };

export function settle(basis: Basis, totals: Totals): Settled<Terms> {
  const {
    STEP: steps = 0,
    BONUS: bonus = 0,
    UPGRADE = 0,
    DOWNGRADE = 0,
    FAIL = 0,
    RESCUE = 0,
    REDUCE = 0,
    ACTION_COST = 0,
  } = totals;
  const { decideOffLadder, ruled, usesReaction, recoils, actionCost, ...given } = basis;
  const { kind, baseLevel } = given;
  const { level, offLadder } = climb(baseLevel, steps);
  const ruling = ruled ?? (decideOffLadder ? offLadder : null);
  const difficulty = ruling ? `a task ruled ${ruling.toLowerCase()}` : levelName(level);
  return {
    pool: ruling ? 'No roll' : `2d${SIDES}${bonus > 0 ? '+' : ''}${bonus || ''}`,
    difficulty: kind === 'INJURY' ? 'the injury table' : difficulty,
    dice: { count: ruling ? 0 : 2, sides: SIDES, kept: ruling ? 0 : 2, modifier: bonus },
    terms: {
      actionCost: actionCost && Math.max(actionCost + ACTION_COST, 0),
      steps,
      level,
      target: TARGETS[level],
      offLadder,
      ruling,
      bonus,
      upgrades: UPGRADE - DOWNGRADE,
      failsOutright: FAIL > 0 && ruled !== 'TRIVIAL',
      rescued: RESCUE > 0,
      reduced: REDUCE > 0,
      // Last, since V8 is slow to add fields to a copy.
      ...given,
    },
  };
}

/** `dice` is the sum of the two faces, so 20 is double 10s. */
function outcomeOf(terms: Terms, dice: number): Outcome {
  const { kind, target, ruling } = terms;
  const [total, doubleTens] = [dice + terms.bonus, dice === 2 * SIDES];
  if (kind === 'INJURY') return injuryFor(total);
  if (terms.failsOutright || ruling === 'IMPOSSIBLE') return FAIL;
  if (kind === 'BASIC')
    return ruling || doubleTens || total >= target - (terms.passesOnFade ? BAND : 0) ? PASS : FAIL;
  if (ruling) return TRICK_OUTCOMES.SUCCESS;
  if (doubleTens && terms.doubleTensFinal) return TRICK_OUTCOMES.COOL_SUCCESS;
  const code = stepAlong(OUTCOMES, doubleTens ? 'COOL_SUCCESS' : bandOf(total, target), terms.upgrades);
  return TRICK_OUTCOMES[code === 'GLITCH' && terms.rescued ? 'FADE' : code];
}

export function resolve(terms: Terms, faces: readonly number[]): Verdict & { kept: boolean[] } {
  const dice = faces.reduce((sum, face) => sum + face, 0);
  const outcome = outcomeOf(terms, dice);
  const total = terms.ruling ? null : dice + terms.bonus;
  const blow = terms.attack && blowFor(terms.attack, outcome.code);
  return {
    outcome,
    total,
    margin: total === null || terms.kind === 'INJURY' ? null : total - terms.target,
    damage: terms.attack && blow && amountOf(terms.attack, blow),
    kept: faces.map(() => true),
  };
}

function possibleOutcomes({ kind, failsOutright, ruling }: Terms): Outcome[] {
  if (kind === 'INJURY') return INJURIES.map(({ outcome }) => outcome).reverse();
  if (kind === 'BASIC') return [FAIL, PASS];
  const outcomes = Object.values(TRICK_OUTCOMES);
  return failsOutright || ruling === 'IMPOSSIBLE' ? outcomes.with(0, FAIL) : outcomes;
}

export function odds(terms: Terms): OutcomeChance[] {
  const ways = new Map<Outcome, number>();
  for (let dice = 2; dice <= 2 * SIDES; dice++) {
    const outcome = outcomeOf(terms, dice);
    ways.set(outcome, (ways.get(outcome) ?? 0) + SIDES - Math.abs(dice - SIDES - 1));
  }
  return possibleOutcomes(terms).map((outcome) => ({
    outcome,
    chance: makeChance(BigInt(ways.get(outcome) ?? 0), BigInt(SIDES ** 2)),
  }));
}
