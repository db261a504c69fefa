import { plural, sentenceCase } from '../../basics/text.ts';
import { conditionFrom } from '../../features/conditions/catalogue.ts';
import type { Held } from '../../features/conditions/evaluate.ts';
import type { ConditionDefinition } from '../../features/conditions/schema.ts';
import { ABILITIES } from './abilities.ts';
import { NEEDS } from './choices.ts';
import { AFFLICTIONS, harmPenalties, UNHARMED, withLevel, type HarmPenalty } from './hazards/harm.ts';
import { armourOf, composureOf, healthOf, isDead } from './sheet.ts';
import type { ChronicleCharacter, Sheet } from './types.ts';

export const ATTACK = 'Attack';
export const INTRIGUE = 'Intrigue';
export const RECOVERY = 'Recovery';
export const TAGS = [...ABILITIES, ...NEEDS.map(sentenceCase), ATTACK, INTRIGUE, RECOVERY];

export const UNBURDENED = 'Unburdened';
export const DEFEATED = 'Defeated';
export const DEFEATED_IN_INTRIGUE = 'Defeated in intrigue';
export const DEAD = 'Dead';

const asCondition = ({ name, abilities, tags }: HarmPenalty): ConditionDefinition =>
  conditionFrom({
    name,
    rules: [{ kind: 'PENALTY_DICE', any: [...abilities, ...tags.map(sentenceCase)] }],
  });

/** Each level as it is when fresh. On a sheet, sunburn's timer and scars decide what still counts. */
const harmConditions = [
  ...AFFLICTIONS.flatMap((affliction) =>
    [1, 2, 3].map((level) => ({
      ...withLevel(UNHARMED, affliction, level),
      blisteredUntil: affliction === 'sunburn' && level > 1 ? Infinity : null,
    })),
  ),
  { ...UNHARMED, worstSunburn: 2 },
]
  .flatMap(harmPenalties)
  .map(asCondition);

export const CONDITIONS: readonly ConditionDefinition[] = [
  conditionFrom({
    name: 'Dim light',
    note: 'House rule: the GM sets how many dice it costs.',
    rules: [{ kind: 'PENALTY_DICE', all: ['Sight'] }],
    ending: 'SCENE',
  }),
  conditionFrom({
    name: 'Darkness',
    note: 'House rule: the GM sets how many dice it costs.',
    rules: [{ kind: 'PENALTY_DICE', amount: 2, all: ['Sight'] }],
    replaces: ['Dim light'],
    ending: 'SCENE',
  }),
  conditionFrom({
    name: 'Injured',
    note: 'Counts once for each injury on the sheet.',
    rules: [{ kind: 'MODIFIER', amount: -1, none: [RECOVERY] }],
  }),
  conditionFrom({
    name: 'Wounded',
    note: 'Counts once for each wound on the sheet.',
    rules: [{ kind: 'PENALTY_DICE', none: [RECOVERY] }],
  }),
  conditionFrom({
    name: 'Fatigued',
    note: 'Counts once for each point of fatigue on the sheet.',
    rules: [{ kind: 'MODIFIER', amount: -1 }],
  }),
  conditionFrom({
    name: 'Frustrated',
    note: 'Counts once for each point of frustration on the sheet.',
    rules: [{ kind: 'PENALTY_DICE', any: ['Deception', 'Persuasion'] }],
  }),
  conditionFrom({
    name: DEFEATED,
    note: 'At 0 Health. The victor picks their fate.',
    // Saves, exposure and recovery befall a character, who need not act for them.
    rules: [{ kind: 'FORBID', none: ['Endurance', RECOVERY] }],
  }),
  conditionFrom({
    name: DEFEATED_IN_INTRIGUE,
    note: 'At 0 Composure.',
    rules: [{ kind: 'FORBID', all: [INTRIGUE] }],
  }),
  conditionFrom({
    name: DEAD,
    note: 'Wounds have reached Endurance.',
    rules: [{ kind: 'FORBID' }],
    replaces: [DEFEATED],
  }),
  conditionFrom({ name: UNBURDENED, note: 'The armour penalty does not count.', ending: 'TURN_START' }),
  ...harmConditions,
];

type Tallies = Pick<Sheet, 'injuries' | 'wounds' | 'fatigue' | 'frustration'>;

export const talliesOf = ({ injuries, wounds, fatigue, frustration }: Tallies) =>
  [
    { name: 'Injured', count: injuries, words: plural(injuries, 'injury', 'injuries') },
    { name: 'Wounded', count: wounds, words: plural(wounds, 'wound') },
    { name: 'Fatigued', count: fatigue, words: `${fatigue} fatigue` },
    { name: 'Frustrated', count: frustration, words: `${frustration} frustration` },
  ].filter(({ count }) => count > 0);

export function derivedConditions({ sheet, numbersHidden }: ChronicleCharacter): Held[] {
  return [
    ...(isDead(sheet) ? [{ name: DEAD }] : []),
    ...(healthOf(sheet) === 0 ? [{ name: DEFEATED }] : []),
    ...(composureOf(sheet) === 0 ? [{ name: DEFEATED_IN_INTRIGUE }] : []),
    ...talliesOf(sheet).map(({ name, words }) => ({ name, source: numbersHidden ? null : words })),
    ...harmPenalties(sheet.harm).map(({ name }) => ({ name })),
  ];
}

export const isUnburdened = (conditions: readonly Held[]): boolean =>
  conditions.some(({ name }) => name === UNBURDENED);

export const armourPenalty = (sheet: Sheet, conditions: readonly Held[]): number =>
  isUnburdened(conditions) ? 0 : armourOf(sheet, 'penalty');
