import type { Setup } from '../../../features/checks/plan.ts';
import { originOf, type Influence } from '../../../features/conditions/influence.ts';
import { levelName } from '../ladder.ts';
import type { Attack, Basis, Check } from '../schema.ts';
import { RANGE_TAGS } from '../tags.ts';
import { IMPROVISED_DAMAGE } from '../trick-rules.ts';
import { figuresFrom, figuresOf } from '../weapons.ts';
import { baseLevelOf } from './base-level.ts';
import { attitudeOn, conditionsOn, forbid, gunOn, limitsOn, shiftsOn, type Here } from './influences.ts';
import { taskOf, type Task } from './task.ts';

const FREE = { usesReaction: false, actionCost: 0, recoils: null };

const INJURY_ROLL: Setup<Basis> = {
  title: 'Injury',
  base: "Plain dice, at Death's Door",
  tags: [],
  influences: [],
  basis: {
    kind: 'INJURY',
    baseLevel: 'EASY',
    levelPicked: false,
    passesOnFade: false,
    doubleTensFinal: false,
    attack: null,
    decideOffLadder: false,
    ruled: null,
    ...FREE,
  },
};

function attackOf(
  { choice, readings: { roller, rules } }: Here,
  { trick, tags, weapon, mode }: Task,
): Attack | null {
  const damage = trick ? trick[choice.twoTargets ? 'splitDamage' : 'damage'] : IMPROVISED_DAMAGE;
  if (!roller || !damage || !tags.includes('Attack') || !(weapon || tags.includes('Unarmed'))) return null;
  const figures = weapon ? figuresOf(weapon, mode, roller.strength) : figuresFrom(roller.strength);
  return (
    figures && {
      weapon: weapon?.name ?? null,
      group: weapon?.group ?? 'BLUNT_FORCE',
      figures,
      ...damage,
      onFade: rules.includes('fadeDealsMinimum') ? 'MINIMUM' : damage.onFade,
    }
  );
}

/**
 * A requested roll costs no action, though its shot still adds Recoil. A secret one costs nothing at all, as others
 * would see the sheet change.
 */
function costOf({ choice, readings: { turn, rules } }: Here, { tags, weapon }: Task) {
  if (!turn || turn.secret || choice.kind !== 'TRICK') return FREE;
  const counted = !turn.requested && rules.includes('countActions');
  const usesReaction = counted && tags.includes('Reaction');
  return {
    usesReaction,
    actionCost: counted && turn.own && !usesReaction ? 1 : 0,
    recoils: turn.own && weapon && tags.includes('Gun') && !weapon.light ? weapon.id : null,
  };
}

/** A GM's own rolls and requests are never held up for want of action points. */
function shortfall(
  { readings: { turn, rules }, chooser, modifiers }: Here,
  { tags }: Task,
  { kind, actionCost, usesReaction }: Basis,
  influences: Influence[],
): Influence[] {
  if (!turn || chooser.isGm) return [];
  if (usesReaction && turn.reactions === 0) return [forbid('REACTIONS', 'No reactions left in this scene')];
  const reacting = kind === 'TRICK' && tags.includes('Reaction');
  const outOfTurn = rules.includes('countActions') && !reacting && !turn.own;
  if (outOfTurn && tags.includes('Attack')) return [forbid('TURN', 'Not their turn')];
  if (actionCost === 0) return [];
  const cost = [...influences, ...modifiers].reduce(
    (sum, { kind, amount }) => sum + (kind === 'ACTION_COST' ? amount : 0),
    actionCost,
  );
  const left = turn.actionPoints;
  return cost > left ? [forbid('ACTION_POINTS', `Too few action points (${left} of ${cost})`)] : [];
}

/** No condition counts on such a check. */
const isBareResilience = ({ kind }: Check, { skill, ability }: Task): boolean =>
  kind === 'BASIC' && skill === null && ability === 'RESILIENCE';

export function plan(here: Here): Setup<Basis> {
  const { choice } = here;
  if (choice.kind === 'INJURY') return INJURY_ROLL;
  const { roller, rules } = here.readings;
  const task = taskOf(choice, { weapons: roller?.weapon ? [roller.weapon] : [] });

  const { level, reason, picked = false } = baseLevelOf(here, task);
  const shifts = shiftsOn(here, task);
  const tags = [...task.tags.filter((tag) => !shifts.dropped.includes(tag)), RANGE_TAGS[task.range]];
  const basis: Basis = {
    kind: choice.kind,
    baseLevel: level,
    levelPicked: picked,
    passesOnFade: rules.includes('basicPassesOnFade'),
    doubleTensFinal: rules.includes('doubleTensFinal'),
    attack: choice.kind === 'TRICK' ? attackOf(here, task) : null,
    decideOffLadder: choice.decideOffLadder || rules.includes('decideOffLadder'),
    ruled: choice.ruling,
    ...costOf(here, task),
  };

  const influences = [
    ...(roller?.bonuses ?? []).map(({ source, kind, id, amount }) => ({
      source,
      origin: originOf(kind, id),
      kind: 'BONUS',
      amount,
    })),
    ...(isBareResilience(choice, task) ? [] : conditionsOn(here, tags)),
    ...attitudeOn(here, task),
    ...gunOn(here, task),
    ...shifts.influences,
    ...limitsOn(here, task),
  ].filter(({ kind }) => kind !== 'ACTION_COST' || basis.actionCost > 0);
  return {
    title: task.title,
    base: `${levelName(level)}: ${reason}`,
    tags,
    basis,
    influences: [...influences, ...shortfall(here, task, basis, influences)],
  };
}
