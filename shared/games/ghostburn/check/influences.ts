// Each source of adjustments to a check.
import { refuse } from '../../../basics/refusal.ts';
import { foldName, plural } from '../../../basics/text.ts';
import type { Situation } from '../../../features/checks/game.ts';
import { conditionInfluences, conditionsInForce, type Held } from '../../../features/conditions/evaluate.ts';
import { FORBID, type Influence } from '../../../features/conditions/influence.ts';
import { weatherOn } from '../../../features/weather/reach.ts';
import { stepAlong } from '../ladder.ts';
import type { Check, Ghostburn } from '../schema.ts';
import type { Shift } from '../shifts.ts';
import { RANGE_TAGS } from '../tags.ts';
import { ATTITUDES, termOf, type Attitude } from '../vocabulary.ts';
import { isGun, optimalRanges } from '../weapons.ts';
import type { Task } from './task.ts';

type Here = Situation<Ghostburn>;

export const forbid = (source: string): Influence => ({ source, kind: FORBID, amount: 1 });
const step = (source: string, amount: number, secret = false): Influence => ({
  source,
  kind: 'STEP',
  amount,
  secret,
});

function holdsByItself(here: Here, { tags, range }: Task, { atRange, withCondition }: Shift): boolean {
  if (!withCondition) return atRange === range;
  return conditionsOn(here, [...tags, RANGE_TAGS[range]]).some(
    ({ condition }) => condition === withCondition,
  );
}

/** The shifts that were picked or hold by themselves, and the tags that they do away with. */
export function shiftsOn(
  here: Here,
  check: Check,
  task: Task,
): { influences: Influence[]; dropped: string[] } {
  const picked = check.shifts.map(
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
  const { name, isGm } = here.chooser;
  return {
    influences: holding.map((shift) =>
      automatic.includes(shift)
        ? step(shift.name, shift.steps)
        : step(`${isGm ? 'GM' : `${name}'s pick`}: ${shift.name}`, shift.steps, isGm),
    ),
    dropped: holding.flatMap(({ drops = [] }) => drops),
  };
}

/** Weather hides a target only while it reaches both of them. */
function weatherAround({ table, roller, target }: Here): { own: Held[]; target: Held[] } {
  const own = weatherOn(table.environment, roller);
  const seenThrough = roller?.sheet.clearview ? ['RAINING', 'FOGGY'] : [];
  const between = weatherOn({ conditions: own }, target).filter((each) => !seenThrough.includes(each));
  const held = (code: string): Held => ({ name: termOf(code) });
  return { own: own.map(held), target: between.map(held) };
}

export function conditionsOn(here: Here, tags: string[]): Influence[] {
  const { catalogue, rollerConditions, targetConditions } = here;
  const { quickEnvironment, woundsPhysicalOnly } = here.table.houseRules;
  const weather = weatherAround(here);
  const counted = conditionInfluences(catalogue, {
    own: [...rollerConditions, ...(quickEnvironment ? [] : weather.own)],
    target: [...targetConditions, ...(quickEnvironment ? [] : weather.target)],
    tags,
  });
  const hindered = quickEnvironment && conditionInfluences(catalogue, { ...weather, tags }).length > 0;
  const spared = woundsPhysicalOnly && !tags.includes('Physical') ? ['Wounded', 'Severely Wounded'] : [];
  return [
    ...counted.filter(({ condition }) => !spared.includes(condition ?? '')),
    ...(hindered ? [step('Environment (quick rule)', 1)] : []),
  ];
}

/** Conditions that bear on Social tricks by way of the target's attitude. */
function swayed(usual: Attitude, conditions: string[]): Attitude {
  const has = (name: string) => Number(conditions.includes(name));
  const start = has('Break') || has('Compliant') ? 'HOSTILE' : has('Ally') ? 'FRIENDLY' : usual;
  return stepAlong(ATTITUDES, start, has('Suspicious') - has('Entertained'));
}

export const attitudeSource = (attitude: Attitude): string => `Target: ${termOf(attitude)}`;

export function attitudeOn(here: Here, { trick, tags }: Task, usual: Attitude | null): Influence[] {
  if (usual === null || !tags.includes('Social')) return [];
  const attitude = swayed(
    usual,
    conditionsInForce(here.catalogue, here.targetConditions).map(({ name }) => name),
  );
  if (attitude === 'NEUTRAL') return [];
  const shift = step(attitudeSource(attitude), attitude === 'HOSTILE' ? 1 : -1, true);
  return attitude === 'HOSTILE' && trick?.failsOnHostile ? [shift, { ...shift, kind: 'FAIL' }] : [shift];
}

export function gunOn({ roller }: Here, { weapon, range, tags }: Task): Influence[] {
  if (!weapon || !isGun(weapon) || !tags.includes('Gun')) return [];
  const shots = roller?.sheet.firedIds.filter((id) => id === weapon.id).length ?? 0;
  const recoil = shots - weapon.recoilIgnored;
  return [
    ...(optimalRanges(weapon).includes(range)
      ? []
      : [step(`Outside the optimal range of ${weapon.name}`, 1)]),
    ...(recoil > 0 ? [step(`Recoil (${plural(shots, 'earlier attack')})`, recoil)] : []),
  ];
}

export function limitsOn({ roller }: Here, { trick, range, ranges }: Task): Influence[] {
  const unlearned = trick?.signature && roller && !roller.sheet.signatureTricks.includes(trick.name);
  return [
    ...(ranges.includes(range) ? [] : [forbid(`Out of range (${termOf(range)})`)]),
    ...(unlearned ? [forbid('Signature trick not learned')] : []),
  ];
}
