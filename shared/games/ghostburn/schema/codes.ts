import { choice } from '../../../basics/fields.ts';
import { INJURY_CODES } from '../injuries.ts';
import { LADDER_ENDS, LEVELS } from '../ladder.ts';
import {
  ABILITIES,
  ACTIONS,
  CHECK_KINDS,
  DAMAGE_STEPS,
  RANGES,
  SKILLS,
  WEAPON_GROUPS,
} from '../vocabulary.ts';

export const level = choice('GhostburnLevel', 'A Difficulty Level: 8, 14, 20, 26 or 32.', LEVELS);
export const ladderEnd = choice('LadderEnd', 'Below Easy, or above Extreme.', LADDER_ENDS);
export const range = choice('GhostburnRange', 'How far off the target is.', RANGES);
export const ability = choice('GhostburnAbility', 'One of the six abilities.', ABILITIES);
export const skill = choice('GhostburnSkill', 'One of the 15 skills.', SKILLS);
export const damageStep = choice(
  'GhostburnDamageStep',
  "One of a weapon's three damage figures.",
  DAMAGE_STEPS,
);
export const weaponGroup = choice('GhostburnWeaponGroup', 'What armour is rated against.', WEAPON_GROUPS);
export const checkKind = choice(
  'GhostburnCheckKind',
  "A trick has four outcomes, a Basic check passes or fails, and an injury roll is plain 2d10 at Death's Door.",
  CHECK_KINDS,
);
export const injury = choice('GhostburnInjury', "What the roll at Death's Door comes to.", INJURY_CODES);
export const action = choice(
  'GhostburnAction',
  'A move of one range band, standing up, a try at escaping Restrained, putting out Burning, another save against Break, or anything else.',
  ACTIONS,
);
