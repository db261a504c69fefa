// Reads from the table what bears on one check. Nothing after this sees a sheet.
import { refuse } from '../../../basics/refusal.ts';
import type { PlainParts } from '../../../engine/state.ts';
import { attitudeOf } from '../../../features/characters/access.ts';
import type { Situation } from '../../../features/checks/game.ts';
import { weatherOn } from '../../../features/weather/reach.ts';
import { HOUSE_RULES, NO_READINGS } from '../defaults.ts';
import type { Check, Ghostburn, Readings } from '../schema.ts';
import type { CarriedWeapon } from '../schema/weapon.ts';
import { abilityScore, bonusesOf, reactionsLeft } from '../sheet.ts';
import { CIRCUMSTANCE_TAGS, getTag } from '../tags.ts';
import { ABILITY_OF, ATTITUDES } from '../vocabulary.ts';
import { levelOn } from './base-level.ts';
import { deedOf, weaponFor, type Deed } from './task.ts';

type Here = Situation<Ghostburn>;

export const isTurnOf = ({ turns }: Pick<PlainParts, 'turns'>, characterId: string): boolean =>
  turns?.order.some(({ active, characterIds }) => active && characterIds.includes(characterId)) ?? false;

function refuseGmChoices(check: Check, { trick, skill }: Deed): void {
  if (check.decideOffLadder || check.ruling)
    refuse('FORBIDDEN', 'Only a GM can rule a check trivial or impossible.');
  if (skill && check.ability && check.ability !== ABILITY_OF[skill])
    refuse('FORBIDDEN', 'Only a GM can swap in another ability.');
  if (trick && !check.tags.every((tag) => CIRCUMSTANCE_TAGS.includes(getTag(tag))))
    refuse('FORBIDDEN', `Only a GM can add tags to ${trick.name}.`);
}

function rollerIn(
  { roller }: Here,
  check: Check,
  { trick, ability, skill }: Deed,
  weapon: CarriedWeapon | null,
): Readings['roller'] {
  if (!roller) return null;
  const { sheet, npc } = roller;
  return {
    bonuses: check.withoutThreat && npc ? [] : bonusesOf(sheet, ability, skill, weapon),
    strength: abilityScore(sheet, 'STRENGTH'),
    weapon,
    shots: sheet.firedIds.filter((id) => id === weapon?.id).length,
    unlearned: trick !== null && trick.signature && !sheet.signatureTricks.includes(trick.name),
  };
}

function turnIn({ table, roller, requested, secret }: Here): Readings['turn'] {
  if (!roller || !table.turns) return null;
  const { actionPoints } = roller.sheet;
  return {
    own: isTurnOf(table, roller.id),
    requested,
    secret,
    actionPoints,
    reactions: reactionsLeft(roller.sheet),
  };
}

export function gather(here: Here, check: Check): Readings {
  if (check.kind === 'INJURY') return NO_READINGS;
  const { table, roller, target, difficultyHidden } = here;
  const deed = deedOf(check);
  const weapon = weaponFor(check, deed, roller?.sheet.weapons ?? []);
  if (!here.chooser.isGm) refuseGmChoices(check, deed);
  // Trying steps until the preview said "No roll" would give a hidden level away.
  const ownSteps = here.extras.some(({ kind, origin }) => kind === 'STEP' && origin.side === 'ROLLER');
  if (check.decideOffLadder && difficultyHidden && ownSteps)
    refuse('FORBIDDEN', 'Only a GM can make this check easier or harder. Leave your steps out.');

  const lookUp = deed.trick?.lookUp;
  const attitude = target?.npc ? attitudeOf(target, roller?.id) : null;
  const weather = weatherOn(table.environment, roller);
  const seenThrough = roller?.sheet.clearview ? ['RAINING', 'FOGGY'] : [];
  return {
    roller: rollerIn(here, check, deed, weapon),
    turn: turnIn(here),
    targetLevel: lookUp ? levelOn(target, lookUp) : null,
    attitude: ATTITUDES.find((each) => each === attitude) ?? null,
    weather,
    // Weather hides a target only while it reaches both of them.
    weatherBetween: weatherOn({ conditions: weather }, target).filter((each) => !seenThrough.includes(each)),
    // A preview that said "No roll" would give a hidden difficulty away.
    rules: HOUSE_RULES.filter(
      (rule) => table.houseRules[rule] && !(rule === 'decideOffLadder' && difficultyHidden),
    ),
  };
}
