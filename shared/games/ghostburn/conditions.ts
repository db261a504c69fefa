// Every condition as data for the shared evaluator. A note holds what the data cannot say.
import { conditionFrom } from '../../features/conditions/catalogue.ts';
import { FORBID } from '../../features/conditions/influence.ts';
import type { ConditionParts } from '../../features/conditions/schema.ts';
import { TARGETS } from './ladder.ts';
import { RANGE_TAGS } from './tags.ts';

type Rule = NonNullable<ConditionParts['rules']>[number];
type Grant = NonNullable<ConditionParts['grants']>[number];

/** A rule for rolls with any of these tags, or for every roll if none is given. */
const rule =
  (kind: string, amount: number) =>
  (...any: string[]): Rule => ({ kind, amount, any });
const [harder, easier] = [rule('STEP', 1), rule('STEP', -1)];
const [upgrades, downgrades] = [rule('UPGRADE', 1), rule('DOWNGRADE', 1)];
const [forbids, fails] = [rule(FORBID, 1), rule('FAIL', 1)];
const against = (...rules: Rule[]): Rule[] => rules.map((each) => ({ ...each, on: 'AGAINST' }));
const conceals = (grade: string, ...any: string[]): Grant => ({
  on: 'AGAINST',
  any,
  condition: `${grade} Concealment`,
});

const { CLOSE, NEARBY, FAR } = RANGE_TAGS;
const HAND_TO_HAND = ['Melee', 'Unarmed'];

// prettier-ignore
const environment: ConditionParts[] = [
  { name: 'Raining', rules: [harder('Vocal')], grants: [conceals('Partial')] },
  {
    name: 'Foggy',
    rules: against({ ...forbids(FAR), all: ['Visual'] }),
    grants: [conceals('Partial', NEARBY), conceals('Total', FAR)],
    note: 'Nobody can be identified at Far. A GM who allows the roll gets Total Concealment.',
  },
  { name: 'Windy', rules: [{ ...harder('Firearms', 'Firearm', 'Gun'), all: ['Attack', FAR] }, harder('Throw')] },
  { name: 'Dark', grants: [conceals('Partial', CLOSE), conceals('Total', NEARBY, FAR)], implies: ['Movement Impaired'] },
];

// prettier-ignore
const position: ConditionParts[] = [
  { name: 'Partial Concealment', perObserver: true, rules: against(harder('Attack', 'Locating')) },
  {
    name: 'Total Concealment', perObserver: true, replaces: ['Partial Concealment'],
    rules: against(rule('STEP', 2)('Visual'), downgrades('Visual'), fails('Locating')),
  },
  { name: 'Partial Cover', perObserver: true, rules: against(harder('Attack', 'Locating'), rule('REDUCE', 1)('Attack')) },
  { name: 'Full Cover', perObserver: true, replaces: ['Partial Cover'], rules: against(fails('Attack')) },
  { name: 'Hidden', perObserver: true, implies: ['Undetected', 'Total Concealment'], note: 'Ends when they attack, or are found.' },
  { name: 'Undetected', perObserver: true, grants: [{ any: ['Attack'], condition: 'Off Guard' }] },
  { name: 'Off Guard', rules: against(easier('Attack')), note: 'Usual for anyone who has not noticed danger.' },
  {
    name: 'Prone',
    rules: against({ ...harder(NEARBY, FAR), all: ['Attack'], none: HAND_TO_HAND }, { ...easier(...HAND_TO_HAND), all: ['Attack'] }),
    note: 'Crawling costs 2 AP and standing up 1 AP. A swimmer is Drowning instead.',
  },
  { name: 'Off Balance', ending: 'TURN_END', note: 'A move or a Move trick calls for Basic Athletics at Easy; a failure loses the action and means Prone.' },
  { name: 'Movement Impaired', rules: [rule('ACTION_COST', 1)('Move')] },
  { name: 'Movement Restricted', replaces: ['Movement Impaired'], rules: [forbids('Athletics'), rule('ACTION_COST', 2)('Move')] },
  { name: 'Immobilized', rules: [forbids('Move')] },
  {
    name: 'Restrained', implies: ['Immobilized'],
    note: "To get free: 1 AP and Basic Brawl or Athletics, against the Fort of whoever caused it, or at Severe if nobody is named.",
  },
  { name: 'Suppressed', ending: 'TURN_END', rules: [harder('Attack')], implies: ['Movement Impaired'] },
];

// prettier-ignore
const mind: ConditionParts[] = [
  { name: 'Distracted', ending: 'TURN_START', rules: [harder('Concentrate'), ...against(easier())] },
  { name: 'Bewildered', ending: 'TURN_START', replaces: ['Distracted'], rules: [harder('Concentrate'), ...against(easier(), upgrades())] },
  { name: 'Confused', ending: 'TURN_START', rules: [harder('Concentrate')] },
  { name: 'Inspired', ending: 'TURN_END', rules: [easier()] },
  { name: 'Shaken', ending: 'SCENE', save: TARGETS.EASY, rules: [harder(), ...against(easier())] },
  { name: 'Preoccupied', ending: 'EVENING', rules: [harder()], note: 'Ends early once the task is done or the Bad Memory is told.' },
  {
    name: 'Stress', ending: 'SCENE', stacks: true, perObserver: true,
    note: "Once for each trick, named as its source. A Basic check each turn; a failure brings that trick's Glitch.",
  },
  { name: 'Emotional', ending: 'SCENE', rules: against(easier('Social')) },
  { name: 'Confident', npcOnly: true, ending: 'SCENE', rules: against(harder('Social')) },
  { name: 'Ally', ending: 'SCENE', note: 'Counts as Friendly. Ends early if the crew attacks them.' },
  { name: 'Entertained', npcOnly: true, ending: 'SCENE', note: 'Their attitude counts as one step better.' },
  {
    name: 'Suspicious', npcOnly: true, perObserver: true, rules: against(harder('Social')),
    note: 'Their attitude to the suspect counts as one step worse. Remove it once it is Friendly.',
  },
  { name: 'Compliant', npcOnly: true, note: 'Counts as Hostile, and obeys until the coercer is away for over a turn. An attack turns it to Break.' },
  {
    name: 'Break', perObserver: true, save: TARGETS.EASY, replaces: ['Compliant'],
    note: 'Counts as Hostile, and attacks, flees or falls Prone. Another save costs 1 AP; NPCs add no Threat.',
  },
  { name: 'Servile', replaces: ['Compliant'], note: 'Obeys eagerly for as long as daily visits go on.' },
];

// prettier-ignore
const body: ConditionParts[] = [
  { name: 'Vision Impairment', ending: 'TURN_START', rules: [harder('Visual')] },
  { name: 'Hearing Impairment', rules: [harder('Auditory')] },
  { name: 'Speech Impairment', rules: [harder('Vocal')] },
  { name: 'Cognitive Impairment', rules: [harder('Intelligence')] },
  { name: 'Fine Motor Impairment', rules: [harder('Fine Control')] },
  {
    name: 'Blinded', rules: [forbids('Sight Only')], grants: [{ any: ['Visual'], condition: 'Total Concealment' }],
    implies: ['Movement Restricted'], replaces: ['Vision Impairment'],
  },
  { name: 'Deafened', replaces: ['Hearing Impairment'], rules: [harder('Vocal'), forbids('Auditory')], note: 'Immune to sonic attacks.' },
  { name: 'Mute', replaces: ['Speech Impairment'], rules: [forbids('Vocal')] },
  { name: 'Mouth Breather', rules: [harder('Stealth', 'Persuade')] },
  { name: 'Minor Disfigured', stacks: true, rules: [harder('Persuade'), easier('Intimidate')] },
  { name: 'Major Disfigured', stacks: true, rules: [harder('Persuade'), downgrades('Persuade'), easier('Intimidate')] },
  {
    name: 'Drugged', ending: 'SCENE', save: TARGETS.MODERATE,
    implies: ['Cognitive Impairment', 'Speech Impairment', 'Vision Impairment', 'Movement Impaired', 'Off Balance', 'Off Guard'],
  },
  { name: 'Incapable', rules: [forbids()] },
  { name: 'Unaware', implies: ['Blinded', 'Deafened', 'Off Guard'] },
  { name: 'Unresponsive', implies: ['Mute'], note: 'Cannot communicate in any way.' },
  { name: 'Stunned', ending: 'TURN_START', implies: ['Immobilized', 'Incapable', 'Unaware'] },
  { name: 'Unconscious', save: TARGETS.EASY, implies: ['Immobilized', 'Incapable', 'Prone', 'Unaware', 'Unresponsive'] },
  { name: 'Jammed', ending: 'SCENE', note: 'The device does nothing until it is clear of the interference.' },
];

// prettier-ignore
const health: ConditionParts[] = [
  { name: 'Healthy', note: 'Above half of their hit points.' },
  { name: 'Wounded', rules: [harder()], note: 'Holds by itself at half of their hit points.' },
  {
    name: 'Severely Wounded', rules: [harder()], implies: ['Movement Impaired'], replaces: ['Wounded'],
    note: 'Holds by itself at a quarter of their hit points.',
  },
  {
    name: "Death's Door", rules: [harder()], implies: ['Prone', 'Movement Restricted'], replaces: ['Wounded', 'Severely Wounded'],
    note: 'Holds by itself at an eighth of their hit points. The first time in a scene calls for an injury roll.',
  },
  {
    name: 'Dying', implies: ['Unconscious'], replaces: ['Wounded', 'Severely Wounded', "Death's Door"],
    note: 'At 0 hit points. Basic Resilience at Moderate each turn: a pass is Stabilized, a failure a mark.',
  },
  { name: 'Stabilized', note: 'At once: +1 hit point; ends Bleeding, Critical Condition, Dying, Traumatized and Unconscious.' },
  { name: 'Agony', rules: [harder()], note: 'Painkillers end it.' },
  { name: 'Traumatized', ending: 'SCENE', rules: [harder()] },
  { name: 'Recovering', ending: 'EVENING', rules: [harder()] },
  { name: 'Bleeding', damageAtTurnEnd: 1, note: 'Lasts until Stabilized.' },
  { name: 'Burning', damageAtTurnEnd: 3, note: 'Putting it out takes 1 AP and leaves them Prone.' },
  { name: 'Drowning', damageAtTurnStart: 5, save: TARGETS.HARD, rules: [harder()], implies: ['Movement Restricted', 'Off Guard'], replaces: ['Prone'], note: 'A pass from Far below the surface only brings them to Nearby: apply it again.' },
  { name: 'Suffocating', damageAtTurnStart: 5, note: 'Basic Resilience at Hard each turn; a failure means Unconscious.' },
  { name: 'Life Threatening', note: 'Basic Resilience at Moderate each turn; a failure deals 3 damage.' },
  { name: 'Critical Condition', note: 'Basic Resilience at Hard each hour: a pass is Stabilized, a failure a mark. More marks than Resilience is Dying.' },
];

/** The game's 66 conditions. */
export const CONDITIONS = [...environment, ...position, ...mind, ...body, ...health].map(conditionFrom);

/** States of health that the game does not list as conditions, though they work as ones. */
export const HEALTH_STATES = [
  { name: 'Hurt', npcOnly: true, rules: [harder()], note: 'Holds by itself at half of their hit points.' },
  {
    name: 'Defeated',
    npcOnly: true,
    rules: [forbids()],
    replaces: ['Hurt'],
    note: 'Holds by itself at a tenth of their hit points.',
  },
  {
    name: 'Dead',
    rules: [forbids()],
    replaces: ['Hurt', 'Defeated'],
    note: 'More marks than Resilience while Dying.',
  },
].map(conditionFrom);
