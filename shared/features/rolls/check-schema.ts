import { z } from 'zod';
import { choice, flag, gameSlot, list, maybe, name, object } from '../../basics/fields.ts';
import { LIMITS } from '../../basics/limits.ts';
import type { GameTypes } from '../../engine/game.ts';
import { looseRef } from '../../engine/references.ts';
import { ORIGIN_KINDS, ORIGIN_SIDES } from '../conditions/influence.ts';
import { effect } from '../conditions/schema.ts';
import { TONES } from './vocabulary.ts';

const originKind = choice(
  'OriginKind',
  'What sort of thing an adjustment comes from, and so what its origin has for an `id`. CONDITION: its name, ' +
    'weather included. ATTITUDE: its code. TRAIT: an ability, skill or specialty. EQUIPMENT: an item on the sheet. ' +
    "HELPER: the character. CIRCUMSTANCE: something chosen for the check, such as a shift. RULE: the rule's code. " +
    'EXTRA: a typed modifier, with no id. POINT: the use made of Luck or Destiny. UNRECORDED: an old roll did not say.',
  ORIGIN_KINDS,
);

const origin = object('Origin', 'Where an adjustment comes from, for programs.', {
  kind: originKind.describe('What sort of thing it is.'),
  id: z.string().nullable().describe('Which one.'),
  side: choice('OriginSide', 'Who brings an adjustment to a check.', ORIGIN_SIDES).describe('Whose it is.'),
  cause: z.string().optional().describe('The condition that brought it about, if another did.'),
});

export const adjustment = object(
  'Adjustment',
  'One reason why a check is harder or easier, in words a player can read.',
  {
    id: z.string().describe('For `waive`. The same in a preview and in the roll.'),
    source: z.string().describe('Where it comes from, in words.'),
    origin: origin.describe('The same, for programs.'),
    effect: z.string().describe('What it does.'),
    kind: effect.kind,
    // The rules can work out more than a person may type.
    amount: z.int().describe('How much of that effect.'),
    condition: z.string().nullable().describe('The condition behind it, if there is one.'),
    secret: z.boolean().describe('Whether players see it only when the difficulty is open.'),
    concealed: z.boolean().optional().describe('Set if only GMs see it, as it tells of a hidden character.'),
    waived: z.boolean().describe('Whether a GM set it aside.'),
  },
);

export const outcome = object('Outcome', 'One way in which a check can turn out.', {
  code: z.string().describe('A stable name for programs.'),
  name: z.string().describe('Its name for people.'),
  tone: choice('Tone', 'How good an outcome is, in any game.', TONES).describe('How good it is.'),
  degrees: z.int().describe('0 for a failure; more is better.'),
});

export const verdict = object('Verdict', 'How a check turned out.', {
  outcome: outcome.describe('The outcome.'),
  total: z.int().nullable().describe('Null when nothing was rolled.'),
  margin: z.int().nullable().describe('The total less the target. Null when the difficulty is hidden.'),
  damage: z.int().nullable().describe("What a hit offers, before the target's armour and choices."),
});

export const extra = object('Extra', 'A modifier typed in by hand. It is labelled with who added it.', {
  source: maybe(name).describe('The reason for it.'),
  ...effect,
});

export const waive = list(z.string().max(300), LIMITS.adjustments).describe(
  'GM only: ids of adjustments to set aside. Waiving a FORBID allows a forbidden roll. ' +
    'A request gives them back in a form that outlasts a rename, and that form is taken too.',
);

/** What shapes a check besides the game's own choices. */
export const circumstances = {
  targetId: looseRef('characters', 'DROP').default(null).describe('The character that it is aimed at.'),
  extras: list(extra, LIMITS.extras).describe('Modifiers that the rules do not know about.'),
  waive,
  hideDifficulty: flag().describe('GM only: players get no target, odds, margin or secret adjustment.'),
};

export const chosenCheck = gameSlot(
  'check',
  'CheckChoice',
  "What was chosen for a check, in the game's terms.",
);

export const checkTerms = gameSlot(
  'terms',
  'CheckTerms',
  "A check's numbers after adjustments, in the game's terms.",
);

export const checkView = object(
  'Check',
  'A check, itemised. What the viewer may not see is null or left out.',
  {
    title: z.string().describe('The trick or ability.'),
    activity: chosenCheck.nullable().describe('What the roller does, with nothing of how hard it is.'),
    tags: z.array(z.string()).describe('The tags that conditions match it on.'),
    base: z.string().nullable().describe('The difficulty before adjustments, and where it comes from.'),
    adjustments: z.array(adjustment).describe('Each thing that bears on it.'),
    pool: z.string().nullable().describe('What is rolled, in words. The `dice` fields say it for programs.'),
    diceCount: z.int().nullable().describe('How many dice are rolled; 0 if it is decided without a roll.'),
    diceSides: z.int().describe('The sides of each die.'),
    diceKept: z.int().nullable().describe('How many of the highest dice count.'),
    diceModifier: z.int().nullable().describe('What is added to them.'),
    difficulty: z.string().nullable().describe('What it is rolled against, after adjustments.'),
    terms: checkTerms.nullable().describe('Its numbers after adjustments.'),
    difficultyHidden: z.boolean().describe('Whether the difficulty is hidden from players.'),
  },
);

export type Adjustment = z.output<typeof adjustment>;
export type Outcome = z.output<typeof outcome>;
export type Verdict = z.output<typeof verdict>;
export type Extra = z.output<typeof extra>;
export type Circumstances = z.output<z.ZodObject<typeof circumstances>>;
export type CheckView<Terms = unknown> = Omit<z.output<typeof checkView>, 'terms'> & {
  terms: Terms | null;
  /** Set on a roll that an earlier version recorded without its inputs, so that no condition can be worked into it. */
  withoutInputs?: true;
};

/** Roll `count` dice, keep the highest `kept` and add `modifier`. With a count of 0 it is decided without a roll. */
export interface DicePool {
  count: number;
  sides: number;
  kept: number;
  modifier: number;
}

export interface Settled<Terms = unknown> {
  /** `dice` in words, such as "2d10+5". */
  pool: string;
  /** What it is rolled against, such as "Hard (20)". */
  difficulty: string;
  dice: DicePool;
  terms: Terms;
}

export interface Plan<T extends GameTypes = GameTypes> extends Settled<T['terms']> {
  title: string;
  base: string;
  tags: string[];
  basis: T['basis'];
  adjustments: Adjustment[];
}
