import type { GameRules } from '../../engine/game.ts';
import { gather } from './check/gather.ts';
import { odds, resolve, settle } from './check/outcomes.ts';
import { plan } from './check/plan.ts';
import { CONDITIONS, HEALTH_STATES } from './conditions.ts';
import { newCheck } from './defaults.ts';
import { EFFECTS } from './effects.ts';
import { TARGETS } from './ladder.ts';
import type { Ghostburn } from './schema.ts';
import { healthOf, slowsWearer } from './sheet.ts';
import { TAGS } from './tags.ts';
import { getTrick } from './tricks.ts';
import { ATTITUDES, WEATHER } from './vocabulary.ts';

export const ghostburnRules: GameRules<Ghostburn> = {
  id: 'GHOSTBURN',
  name: 'Ghostburn',
  effects: EFFECTS,
  tags: TAGS,
  conditions: [...CONDITIONS, ...HEALTH_STATES],
  weather: WEATHER,
  attitudes: ATTITUDES,
  neutralAttitude: 'NEUTRAL',
  turnKinds: [{ code: 'COMBAT', name: 'Combat', initiative: null }],
  poolNotation: false,
  checkedConditions: ['Restrained', 'Stress'],
  fatalConditions: ['Dying', 'Dead'],
  saveTargets: Object.values(TARGETS),

  derivedConditions({ sheet }) {
    const name = healthOf(sheet);
    const slowing = sheet.armour.some(slowsWearer);
    return [
      ...(name === 'Healthy' ? [] : [{ name, source: 'hit points' }]),
      // The armour goes unnamed, since these are shown even when the sheet is hidden.
      ...(slowing ? [{ name: 'Movement Impaired', source: 'armour' }] : []),
    ];
  },
  gather,
  weaponNamed: ({ weapon }, { roller }) => (weapon === null ? null : (roller?.weapon?.id ?? null)),
  withWeapon: (check, { weapons }, weaponId) => ({
    ...check,
    weapon: weapons.find(({ id }) => id === weaponId)?.name ?? check.weapon,
  }),
  plan,
  settle,
  odds,
  resolve,
  answer: (asked, own) => ({ ...asked, weapon: own.weapon ?? asked.weapon }),
  activityOf: ({ kind, trick, skill, ability }) =>
    newCheck(trick ? { trick: getTrick(trick).name } : { kind, skill, ability: skill ? null : ability }),
  isDead: (sheet) => healthOf(sheet) === 'Dead',
  sitsOut: (sheet) => healthOf(sheet) === 'Defeated',
};
