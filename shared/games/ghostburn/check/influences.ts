// Each source of adjustments to a check.
import { refuse } from '../../../basics/refusal.ts';
import { foldName, plural } from '../../../basics/text.ts';
import type { Given } from '../../../features/checks/game.ts';
import { sideOf } from '../../../features/checks/plan.ts';
import { conditionInfluences, conditionsInForce, type Held } from '../../../features/conditions/evaluate.ts';
import {
  conditionBehind,
  FORBID,
  originOf,
  type Influence,
  type Origin,
} from '../../../features/conditions/influence.ts';
import { stepAlong } from '../ladder.ts';
import type { Ghostburn } from '../schema.ts';
import type { Shift } from '../shifts.ts';
import { RANGE_TAGS } from '../tags.ts';
import { ATTITUDES, termOf, type Attitude } from '../vocabulary.ts';
import { isGun, optimalRanges } from '../weapons.ts';
import type { Task } from './task.ts';

export type Here = Given<Ghostburn>;

export const forbid = (rule: string, source: string): Influence => ({
  source,
  origin: originOf('RULE', rule),
  kind: FORBID,
  amount: 1,
});
const step = (source: string, origin: Origin, amount: number): Influence => ({
  source,
  origin,
  kind: 'STEP',
  amount,
});

function holdsByItself(here: Here, { tags, range }: Task, { atRange, withCondition }: Shift): boolean {
  if (!withCondition) return atRange === range;
  return conditionsOn(here, [...tags, RANGE_TAGS[range]]).some(
    (each) => conditionBehind(each) === withCondition,
  );
}

/** The shifts that were picked or hold by themselves, and the tags that they do away with. */
export function shiftsOn(here: Here, task: Task): { influences: Influence[]; dropped: string[] } {
  const picked = here.choice.shifts.map(
    (code) =>
      task.shifts.find((shift) => foldName(shift.code) === foldName(code)) ??
      refuse(
        'BAD_USER_INPUT',
        `${task.title} has no shift "${code}". It has ${task.shifts.map((shift) => shift.code).join(', ')}.`,
      ),
  );
  for (const shift of picked) {
    const rival = picked.find((other) => other !== shift && other.group && other.group === shift.group);
    if (rival) refuse('BAD_USER_INPUT', `Choose either "${shift.name}" or "${rival.name}".`);
  }
  const automatic = task.shifts.filter((shift) => holdsByItself(here, task, shift));
  const holding = [...new Set([...automatic, ...picked])];
  const picker = here.chooser.isGm ? 'GM' : `${here.chooser.name}'s pick`;
  return {
    influences: holding.map((shift) => {
      const { code, name, steps, withCondition: cause } = shift;
      if (!automatic.includes(shift))
        return step(`${picker}: ${name}`, originOf('CIRCUMSTANCE', code, sideOf(here.chooser)), steps);
      return step(name, { ...originOf('CIRCUMSTANCE', code), ...(cause && { cause }) }, steps);
    }),
    dropped: holding.flatMap(({ drops = [] }) => drops),
  };
}

const asHeld = (code: string): Held => ({ name: termOf(code) });

export function conditionsOn(here: Here, tags: string[]): Influence[] {
  const { definitions, rollerConditions, targetConditions, readings } = here;
  const quick = readings.rules.includes('quickEnvironment');
  const weather = { own: readings.weather.map(asHeld), target: readings.weatherBetween.map(asHeld) };
  const counted = conditionInfluences(definitions, {
    own: [...rollerConditions, ...(quick ? [] : weather.own)],
    target: [...targetConditions, ...(quick ? [] : weather.target)],
    tags,
  });
  const hindered = quick && conditionInfluences(definitions, { ...weather, tags }).length > 0;
  const sparesWounds = readings.rules.includes('woundsPhysicalOnly') && !tags.includes('Physical');
  const spared = sparesWounds ? ['Wounded', 'Severely Wounded'] : [];
  return [
    ...counted.filter((each) => !spared.includes(conditionBehind(each) ?? '')),
    ...(hindered ? [step('Environment (quick rule)', originOf('RULE', 'QUICK_ENVIRONMENT'), 1)] : []),
  ];
}

/** Conditions that bear on Social tricks by way of the target's attitude. */
function swayed(usual: Attitude, conditions: string[]): Attitude {
  const has = (name: string) => Number(conditions.includes(name));
  const start = has('Break') || has('Compliant') ? 'HOSTILE' : has('Ally') ? 'FRIENDLY' : usual;
  return stepAlong(ATTITUDES, start, has('Suspicious') - has('Entertained'));
}

export function attitudeOn(
  { readings, definitions, targetConditions }: Here,
  { trick, tags }: Task,
): Influence[] {
  if (readings.attitude === null || !tags.includes('Social')) return [];
  const attitude = swayed(
    readings.attitude,
    conditionsInForce(definitions, targetConditions).map(({ name }) => name),
  );
  if (attitude === 'NEUTRAL') return [];
  const origin = originOf('ATTITUDE', attitude, 'TARGET');
  const shift = step(`Target: ${termOf(attitude)}`, origin, attitude === 'HOSTILE' ? 1 : -1);
  return attitude === 'HOSTILE' && trick?.failsOnHostile ? [shift, { ...shift, kind: 'FAIL' }] : [shift];
}

export function gunOn({ readings }: Here, { weapon, range, tags }: Task): Influence[] {
  if (!weapon || !isGun(weapon) || !tags.includes('Gun')) return [];
  const shots = readings.roller?.shots ?? 0;
  const recoil = shots - weapon.recoilIgnored;
  return [
    ...(optimalRanges(weapon).includes(range)
      ? []
      : [step(`Outside the optimal range of ${weapon.name}`, originOf('RULE', 'OPTIMAL_RANGE'), 1)]),
    ...(recoil > 0
      ? [step(`Recoil (${plural(shots, 'earlier attack')})`, originOf('RULE', 'RECOIL'), recoil)]
      : []),
  ];
}

export function limitsOn({ readings }: Here, { range, ranges }: Task): Influence[] {
  return [
    ...(ranges.includes(range) ? [] : [forbid('RANGE', `Out of range (${termOf(range)})`)]),
    ...(readings.roller?.unlearned ? [forbid('SIGNATURE', 'Signature trick not learned')] : []),
  ];
}
