import { refuse } from '../../../basics/refusal.ts';
import { attitudeOf } from '../../../features/characters/access.ts';
import type { Situation } from '../../../features/checks/game.ts';
import type { Setup } from '../../../features/checks/plan.ts';
import type { Table } from '../../../features/checks/table.ts';
import type { Influence } from '../../../features/conditions/influence.ts';
import { levelName } from '../ladder.ts';
import type { Attack, Basis, Check, Ghostburn } from '../schema.ts';
import { abilityScore, bonusesOf, reactionsLeft } from '../sheet.ts';
import { CIRCUMSTANCE_TAGS, getTag, RANGE_TAGS } from '../tags.ts';
import { IMPROVISED_DAMAGE } from '../trick-rules.ts';
import { ABILITY_OF, ATTITUDES, type Attitude } from '../vocabulary.ts';
import { figuresFrom, figuresOf } from '../weapons.ts';
import { baseLevelOf } from './base-level.ts';
import { attitudeOn, conditionsOn, forbid, gunOn, limitsOn, shiftsOn } from './influences.ts';
import { taskOf, type Task } from './task.ts';

type Here = Situation<Ghostburn>;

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

export const isTurnOf = ({ turns }: Pick<Table, 'turns'>, characterId: string): boolean =>
  turns?.order.some(({ active, characterIds }) => active && characterIds.includes(characterId)) ?? false;

function refuseGmChoices(check: Check, { trick, skill }: Task): void {
  if (check.decideOffLadder || check.ruling)
    refuse('FORBIDDEN', 'Only a GM can rule a check trivial or impossible.');
  if (skill && check.ability && check.ability !== ABILITY_OF[skill])
    refuse('FORBIDDEN', 'Only a GM can swap in another ability.');
  if (trick && !check.tags.every((tag) => CIRCUMSTANCE_TAGS.includes(getTag(tag))))
    refuse('FORBIDDEN', `Only a GM can add tags to ${trick.name}.`);
}

function attackOf({ roller, table }: Here, check: Check, { trick, tags, weapon, mode }: Task): Attack | null {
  const damage = trick ? trick[check.twoTargets ? 'splitDamage' : 'damage'] : IMPROVISED_DAMAGE;
  if (!roller || !damage || !tags.includes('Attack') || !(weapon || tags.includes('Unarmed'))) return null;
  const strength = abilityScore(roller.sheet, 'STRENGTH');
  const figures = weapon ? figuresOf(weapon, mode, strength) : figuresFrom(strength);
  return (
    figures && {
      weapon: weapon?.name ?? null,
      group: weapon?.group ?? 'BLUNT_FORCE',
      figures,
      ...damage,
      onFade: table.houseRules.fadeDealsMinimum ? 'MINIMUM' : damage.onFade,
    }
  );
}

const countsActions = ({ turns, houseRules }: Table<Ghostburn>): boolean =>
  turns !== null && houseRules.countActions;

/**
 * A requested roll costs no action, though its shot still adds Recoil. A secret one costs nothing at all, as others
 * would see the sheet change.
 */
function costOf({ roller, table, requested, secret }: Here, { tags, weapon }: Task, isTrick: boolean) {
  if (secret) return FREE;
  const acting = isTrick && roller !== null && isTurnOf(table, roller.id);
  const counted = isTrick && roller !== null && !requested && countsActions(table);
  const usesReaction = counted && tags.includes('Reaction');
  return {
    usesReaction,
    actionCost: counted && acting && !usesReaction ? 1 : 0,
    recoils: acting && weapon && tags.includes('Gun') && !weapon.light ? weapon.id : null,
  };
}

/** A GM's own rolls and requests are never held up for want of action points. */
function shortfall(
  { roller, chooser, table, extras = [] }: Here,
  { tags }: Task,
  { kind, actionCost, usesReaction }: Basis,
  influences: Influence[],
): Influence[] {
  if (!roller || chooser.isGm) return [];
  if (usesReaction && reactionsLeft(roller.sheet) === 0) return [forbid('No reactions left in this scene')];
  const reacting = kind === 'TRICK' && tags.includes('Reaction');
  const outOfTurn = countsActions(table) && !reacting && !isTurnOf(table, roller.id);
  if (outOfTurn && tags.includes('Attack')) return [forbid('Not their turn')];
  if (actionCost === 0) return [];
  const cost = [...influences, ...extras].reduce(
    (sum, { kind, amount }) => sum + (kind === 'ACTION_COST' ? amount : 0),
    actionCost,
  );
  const left = roller.sheet.actionPoints;
  return cost > left ? [forbid(`Too few action points (${left} of ${cost})`)] : [];
}

/** No condition counts on such a check. */
export const isBareResilience = ({ kind }: Check, { skill, ability }: Task): boolean =>
  kind === 'BASIC' && skill === null && ability === 'RESILIENCE';

export function attitudeOfTarget({ roller, target }: Here): Attitude | null {
  if (!target?.npc) return null;
  const held = attitudeOf(target, roller?.id);
  return ATTITUDES.find((each) => each === held) ?? null;
}

/** `attitude` stands in for the target's, for a calculator that has no target. */
export function plan(here: Here, check: Check, attitude = attitudeOfTarget(here)): Setup<Basis> {
  if (check.kind === 'INJURY') return INJURY_ROLL;
  const { roller, chooser } = here;
  const rules = here.table.houseRules;
  const task = taskOf(check, roller?.sheet ?? null);
  if (!chooser.isGm) refuseGmChoices(check, task);
  // Trying steps until the preview said "No roll" would give a hidden level away.
  const ownSteps = here.extras?.some(({ kind, secret }) => kind === 'STEP' && !secret);
  if (check.decideOffLadder && here.difficultyHidden && ownSteps)
    refuse('FORBIDDEN', 'Only a GM can make this check easier or harder. Leave your steps out.');

  const { level, reason, picked = false } = baseLevelOf(here, check, task);
  const shifts = shiftsOn(here, check, task);
  const tags = [...task.tags.filter((tag) => !shifts.dropped.includes(tag)), RANGE_TAGS[task.range]];
  const basis: Basis = {
    kind: check.kind,
    baseLevel: level,
    levelPicked: picked,
    passesOnFade: rules.basicPassesOnFade,
    doubleTensFinal: rules.doubleTensFinal,
    attack: check.kind === 'TRICK' ? attackOf(here, check, task) : null,
    // A preview that said "No roll" would give a hidden difficulty away.
    decideOffLadder: check.decideOffLadder || (rules.decideOffLadder && !here.difficultyHidden),
    ruled: check.ruling,
    ...costOf(here, task, check.kind === 'TRICK'),
  };

  const bonuses =
    roller && !(check.withoutThreat && roller.npc)
      ? bonusesOf(roller.sheet, task.ability, task.skill, task.weapon)
      : [];
  const influences = [
    ...bonuses.map((bonus) => ({ ...bonus, kind: 'BONUS' })),
    ...(isBareResilience(check, task) ? [] : conditionsOn(here, tags)),
    ...attitudeOn(here, task, attitude),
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
