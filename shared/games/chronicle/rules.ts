import type { GameRules } from '../../engine/game.ts';
import type { Held } from '../../features/conditions/evaluate.ts';
import { ENVIRONMENT_CONDITIONS } from '../../features/weather/vocabulary.ts';
import { answer, choose } from './choices.ts';
import { CONDITIONS, DEAD, DEFEATED, DEFEATED_IN_INTRIGUE, derivedConditions, TAGS } from './conditions.ts';
import { destinyInfluence } from './destiny.ts';
import { EFFECTS } from './effects.ts';
import { gather } from './gather.ts';
import { HAZARD_NAMES } from './hazards/names.ts';
import { probesSheet } from './obstacle.ts';
import { odds, resolve } from './outcomes.ts';
import { plan } from './plan.ts';
import { settle } from './settle.ts';
import { composureOf, healthOf, isDead } from './sheet.ts';
import { DISPOSITIONS, INDIFFERENT } from './tables.ts';
import type { Chronicle, Sheet } from './types.ts';

const initiative = (ability: string, specialty: string) => choose({ ability, specialty, against: 'NOTHING' });

/** A GM may put a downfall on by hand, whatever the sheet says. */
const holds = (applied: readonly Held[], condition: string) => applied.some(({ name }) => name === condition);

function sitsOut(sheet: Sheet, kind: string, applied: readonly Held[]): boolean {
  if (healthOf(sheet) === 0 || holds(applied, DEFEATED)) return true;
  return kind === 'INTRIGUE' && (composureOf(sheet) === 0 || holds(applied, DEFEATED_IN_INTRIGUE));
}

export const chronicleRules: GameRules<Chronicle> = {
  id: 'CHRONICLE',
  name: 'Chronicle System',
  effects: EFFECTS,
  tags: TAGS,
  conditions: CONDITIONS,
  weather: ENVIRONMENT_CONDITIONS,
  attitudes: DISPOSITIONS.map(({ code }) => code),
  neutralAttitude: INDIFFERENT.code,
  turnKinds: [
    { code: 'COMBAT', name: 'Combat', initiative: initiative('Agility', 'Quickness') },
    { code: 'INTRIGUE', name: 'Intrigue', initiative: initiative('Status', 'Reputation') },
  ],
  hazardNames: HAZARD_NAMES,
  poolNotation: true,
  capsBonusDice: (rules) => rules.capBonusDice,
  derivedConditions,
  fatalConditions: [DEAD],
  isDead: (sheet, applied) => isDead(sheet) || holds(applied, DEAD),
  sitsOut,
  gather,
  probesSheet,
  helpersIn: ({ helperIds }) => helperIds,
  weaponNamed: ({ weapon }, { roller }) => (weapon === null ? null : (roller?.weapon?.id ?? null)),
  withWeapon: (choice, { weapons }, weaponId) => ({
    ...choice,
    weapon: weapons.find(({ id }) => id === weaponId)?.name ?? choice.weapon,
  }),
  pointsIn: ({ destiny }) => (destiny ? [destinyInfluence(destiny)] : []),
  plan,
  settle,
  odds,
  resolve,
  answer,
  activityOf: ({ ability, specialty, weapon }) => choose({ ability, specialty, weapon }),
};
