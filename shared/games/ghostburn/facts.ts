import { z } from 'zod';
import { choice, label, name } from '../../basics/fields.ts';
import { listOf, plural } from '../../basics/text.ts';
import { fact } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';
import { aCharacter } from '../../features/characters/subject.ts';
import { injuryName } from './injuries.ts';
import { levelName } from './ladder.ts';
import { action, damageStep, injury, level } from './schema/codes.ts';
import { termOf, type Action } from './vocabulary.ts';

const character = aCharacter.one;

const HEALTH_WORDS = {
  HEALTHY: 'Healthy',
  HURT: 'Hurt',
  WOUNDED: 'Wounded',
  SEVERELY_WOUNDED: 'Severely Wounded',
  DEATHS_DOOR: "at Death's Door",
};

const health = choice('GhostburnHealth', 'A state of health in which a character can still act.', [
  'HEALTHY',
  'HURT',
  'WOUNDED',
  'SEVERELY_WOUNDED',
  'DEATHS_DOOR',
]);

/** Open even when the hit points are hidden, as the condition that goes with it is. Anything worse is `defeated`. */
export const thresholdCrossed = fact('thresholdCrossed', {
  secrecy: 'OPEN',
  params: { character, health: open(health) },
  words: ({ character, health }) => `${character.name} is ${HEALTH_WORDS[health]}`,
});

/** How a hit came to its amount. It follows every open hit, and is kept from players if the victim's numbers are. */
export const hitGraded = fact('hitGraded', {
  secrecy: 'DETAIL',
  params: {
    character,
    step: open(damageStep),
    times: open(z.int()),
    reducedByCover: open(z.boolean()),
    /** The name of the armour that took it down a step. */
    reducedByArmour: open(name.nullable()),
  },
  words({ step, times, reducedByCover, reducedByArmour }) {
    const protection = reducedByCover ? 'cover' : reducedByArmour;
    return `${termOf(step)} damage${times > 1 ? ` ×${times}` : ''}${protection ? `, Reduced by ${protection}` : ''}`;
  },
});

/** Dying was put on by hand, and took the hit points that they had left. */
export const collapsed = fact('collapsed', {
  secrecy: 'DETAIL',
  params: { character, hitPointsLost: open(z.int()) },
  words: ({ character, hitPointsLost }) => `${character.name} collapses: ${hitPointsLost} → 0 HP`,
});

export const stabilized = fact('stabilized', {
  secrecy: 'OPEN',
  params: { character, byFirstAid: open(z.boolean()) },
  words: ({ character, byFirstAid }) => `${character.name} is stabilized${byFirstAid ? ' by First Aid' : ''}`,
  story: {
    as: 'EVENT',
    words(run) {
      const names = [...new Set(run.map(({ character }) => character.name))];
      return `${listOf(names)} ${names.length > 1 ? 'are' : 'is'} stabilized`;
    },
  },
});

/** A failed check while Dying, or in Critical Condition. `marks` is how many they now have. */
export const markGained = fact('markGained', {
  secrecy: 'DETAIL',
  params: { character, marks: open(z.int()), critical: open(z.boolean()) },
  words: ({ character, marks, critical }) =>
    `${character.name} has ${plural(marks, 'mark')}${critical ? ' in Critical Condition' : ''}`,
});

/** What a failed check to stay alive cost its roller, and the marks that it left. Luck takes it back by this. */
export const tollTaken = fact('tollTaken', {
  secrecy: 'GM_ONLY',
  params: {
    hitPointsLost: open(z.int()),
    marks: open(z.int()),
    criticalMarks: open(z.int()),
    calledForInjury: open(z.boolean()),
  },
  words: () => [],
});

export const injuryEscaped = fact('injuryEscaped', {
  secrecy: 'OPEN',
  params: { character },
  words: ({ character }) => `${character.name} is Lucky, and gets back a point of Luck if one was spent`,
});

export const injuryLessened = fact('injuryLessened', {
  secrecy: 'OPEN',
  params: { character, injury: open(injury) },
  words: ({ character, injury }) => `${character.name}: ${injuryName(injury)} instead`,
});

const VERBS: Record<Action, string> = {
  MOVE: 'moves',
  STAND_UP: 'stands up',
  BREAK_FREE: 'struggles',
  PUT_OUT_FIRE: 'puts the fire out',
  REGAIN_CONTROL: 'tries to regain control',
  OTHER: 'acts',
};

/** `cost` is in action points, and null at a table that does not count them. */
export const actionTaken = fact('actionTaken', {
  secrecy: 'OPEN',
  params: { character, action: open(action), cost: open(z.int().nullable()) },
  words: ({ character, action, cost }) =>
    `${character.name} ${VERBS[action]}${cost === null ? '' : ` (${cost} AP)`}`,
});

/** The title of the trick that depends on staying up. Null for a plain move, or a trick that others did not see. */
const trick = open(name.nullable());

export const balanceLost = fact('balanceLost', {
  secrecy: 'OPEN',
  params: { character, trick },
  words: ({ character, trick }) => `${character.name} falls, so ${trick ?? 'the move'} does not happen`,
});

/** Luck or an amendment has taken a fall back. */
export const balanceRegained = fact('balanceRegained', {
  secrecy: 'OPEN',
  params: { character, trick },
  words: ({ character, trick }) => `${character.name} stays up after all, so ${trick ?? 'the move'} stands`,
});

/** The trick that brought the Stress, or what a user typed. */
const source = open(label.nullable());

export const stressLevelSet = fact('stressLevelSet', {
  secrecy: 'OPEN',
  params: { character, source, level: open(level) },
  words: ({ character, source, level }) =>
    `${character.name}'s Stress${source ? ` from ${source}` : ''} is checked at ${levelName(level)}`,
});

export const stressGlitched = fact('stressGlitched', {
  secrecy: 'OPEN',
  params: { character, source, toward: aCharacter.maybe },
  words: ({ character, source }) =>
    `${character.name}'s Stress brings on ${source ? `the Glitch of ${source}` : 'its Glitch'}`,
});

/** A prompted roll was judged again, and the rules can't take back what it had done. */
export const consequenceKept = fact('consequenceKept', {
  secrecy: 'OPEN',
  params: { character },
  words: () => 'What followed from the earlier result stands. A GM can change it by hand.',
});
