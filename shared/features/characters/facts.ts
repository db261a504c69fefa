import { z } from 'zod';
import { choice, object } from '../../basics/fields.ts';
import { listOf, sentenceCase } from '../../basics/text.ts';
import { describeEdits } from '../../engine/edits/describe.ts';
import { fieldEdit } from '../../engine/edits/differences.ts';
import { fact, type Mention } from '../../engine/fact.ts';
import { detail, open } from '../../engine/fact-params.ts';
import { formatMoment } from '../clock/time.ts';
import { aSeat } from '../seats/subject.ts';
import { ownFields } from './schema.ts';
import { aCharacter } from './subject.ts';
import { DOWNFALLS, SECRETS } from './vocabulary.ts';

const character = aCharacter.one;
const edits = open(z.array(fieldEdit));

const namesOf = (characters: Mention[]): string => listOf(characters.map(({ name }) => name));

/** "Vex appears", "Vex and Rook appear". */
const theyAll = (characters: Mention[], one: string, many: string): string =>
  `${namesOf(characters)} ${characters.length === 1 ? one : many}`;

export const charactersAdded = fact('charactersAdded', {
  secrecy: 'OPEN',
  params: { characters: aCharacter.many },
  words: ({ characters }, { actor }) => `${actor} adds ${namesOf(characters)}`,
  story: {
    as: 'ENTRANCE',
    words: (run) =>
      theyAll(
        run.flatMap(({ characters }) => characters),
        'appears',
        'appear',
      ),
  },
});

export const appeared = fact('appeared', {
  secrecy: 'OPEN',
  params: { character },
  words: ({ character }) => `${character.name} appears`,
  story: {
    as: 'EVENT',
    words: (run) =>
      theyAll(
        run.map(({ character }) => character),
        'appears',
        'appear',
      ),
  },
});

export const wentOutOfSight = fact('wentOutOfSight', {
  secrecy: 'OPEN',
  params: { character },
  words: ({ character }) => `${character.name} is out of sight`,
});

export const secrecyChanged = fact('secrecyChanged', {
  secrecy: 'GM_ONLY',
  params: {
    character,
    secret: open(choice('CharacterSecret', 'What a GM can hide of an NPC.', SECRETS)),
    hidden: open(z.boolean()),
  },
  words: ({ character: { name }, secret, hidden }) =>
    ({
      PRESENCE: `${name} is ${hidden ? 'hidden' : 'no longer hidden'}`,
      NUMBERS: `${name}'s numbers are ${hidden ? 'hidden' : 'shown'}`,
      DIFFICULTY: `Difficulties against ${name} are ${hidden ? 'hidden' : 'open'}`,
    })[secret],
});

/** `formerly` is a subject too, so that a name which they had only while hidden stays secret. */
export const characterRenamed = fact('characterRenamed', {
  secrecy: 'OPEN',
  params: { character, formerly: character },
  words: ({ character, formerly }) => `${formerly.name} is now called ${character.name}`,
});

export const indoorsChanged = fact('indoorsChanged', {
  secrecy: 'OPEN',
  params: { character, indoors: open(z.boolean()) },
  words: ({ character, indoors }) => `${character.name} is ${indoors ? 'indoors' : 'outdoors'}`,
});

export const lightChanged = fact('lightChanged', {
  secrecy: 'OPEN',
  params: { character, lit: open(z.boolean()) },
  words: ({ character, lit }) => `${character.name} ${lit ? 'has light' : 'has no light'}`,
});

export const characterNotesEdited = fact('characterNotesEdited', {
  secrecy: 'DETAIL',
  params: { character },
  words: ({ character }) => `${character.name}'s notes change`,
});

/** For what a character has in every game, such as counters. */
export const characterEdited = fact('characterEdited', {
  secrecy: 'DETAIL',
  params: { character, edits },
  words: ({ character: { name }, edits }) =>
    edits.length > 0 ? `${name}: ${describeEdits(edits, ownFields)}` : `${name} is unchanged`,
});

export const sheetEdited = fact('sheetEdited', {
  secrecy: 'DETAIL',
  params: { character, edits },
  words: ({ character, edits }, { game }) =>
    `${character.name}'s sheet: ${describeEdits(edits, game.schemas.sheet.shape)}`,
});

/** Without a seat, the loan ends. */
export const characterLent = fact('characterLent', {
  secrecy: 'OPEN',
  params: { character, seat: aSeat.maybe },
  words: ({ character, seat }) => `${character.name} is ${seat ? `lent to ${seat.name}` : 'handed back'}`,
});

export const characterGiven = fact('characterGiven', {
  secrecy: 'OPEN',
  params: { character, seat: aSeat.one },
  words: ({ character, seat }) => `${seat.name} now plays ${character.name}`,
});

export const attitudeSet = fact('attitudeSet', {
  secrecy: 'DETAIL',
  params: { character, toward: aCharacter.maybe, attitude: open(z.string()) },
  words: ({ character, toward, attitude }) =>
    `${character.name}'s attitude to ${toward?.name ?? 'others'}: ${sentenceCase(attitude)}`,
});

const STATUS_WORDS = { ACTIVE: 'is back in play', ARCHIVED: 'is archived', TEMPLATE: 'becomes a template' };

export const statusChanged = fact('statusChanged', {
  secrecy: 'OPEN',
  params: { character, status: open(ownFields.status.unwrap()) },
  words: ({ character, status }) => `${character.name} ${STATUS_WORDS[status]}`,
});

/** Recorded while the character is still there, for whatever must do more than drop their id. */
export const characterDeleted = fact('characterDeleted', {
  secrecy: 'OPEN',
  params: { character },
  words: ({ character }, { actor }) => `${actor} deletes ${character.name}`,
});

const reserveChange = object('ReserveChange', 'How a store such as hit points changed.', {
  name: z.string().describe('What the game calls it, such as HP or Composure.'),
  before: z.int().describe('What was left of it before.'),
  after: z.int().describe('What is left of it now.'),
});

const healthChange = {
  character,
  amount: detail(z.int()),
  /** The name of a weapon, a condition or a remedy, or what a user typed. */
  source: detail(z.string().nullable()),
  reserve: detail(reserveChange.nullable()),
};

const sourceAndReserve = (source: string | null, reserve: z.output<typeof reserveChange> | null): string =>
  (source ? ` (${source})` : '') + (reserve ? `: ${reserve.before} → ${reserve.after} ${reserve.name}` : '');

/** Everyone learns that a blow landed. So one that hidden armour stops is recorded too, with an amount of 0. */
export const harmed = fact('harmed', {
  secrecy: 'OPEN',
  /** `kind` is the game's code for the sort of harm, such as DAMAGE or INFLUENCE. */
  params: { ...healthChange, kind: open(z.string()) },
  words({ character, amount, kind, source, reserve }) {
    if (amount === null) return `${character.name} takes a hit`;
    // A blow that has cost nothing yet is waiting for its victim to choose how to bear it.
    const verb = amount > 0 && reserve === null ? 'faces' : 'takes';
    return `${character.name} ${verb} ${amount} ${kind.toLowerCase()}${sourceAndReserve(source, reserve)}`;
  },
});

export const healed = fact('healed', {
  secrecy: 'DETAIL',
  params: healthChange,
  words: ({ character, amount, source, reserve }) =>
    `${character.name} heals ${amount}${sourceAndReserve(source, reserve)}`,
});

/** The end of a conflict has refilled a reserve, as it does for winners and losers alike. */
export const reserveReset = fact('reserveReset', {
  secrecy: 'DETAIL',
  params: { character, reserve: open(reserveChange) },
  words: ({ character, reserve: { name, before, after } }) =>
    `${character.name}'s ${name} resets to ${after} now that the conflict is over${before > 0 ? '' : ', but the defeat stands'}`,
});

export const defeated = fact('defeated', {
  secrecy: 'OPEN',
  params: {
    character,
    downfall: open(choice('Downfall', 'How a character is out of a fight.', DOWNFALLS)),
    /** The time on the game clock, if it happened while the clock was advancing. */
    minute: open(z.int().nullable()),
  },
  words: ({ character, downfall, minute }) =>
    `${character.name} is ${downfall.toLowerCase()}${minute == null ? '' : ` (${formatMoment(minute)})`}`,
  story: {
    as: 'EVENT',
    dies: ({ character, downfall }) => (downfall === 'DEAD' ? character : null),
    // Someone who was dying and then died is told once.
    words(run) {
      const last = [...new Map(run.map((each) => [each.character.id, each])).values()];
      return DOWNFALLS.flatMap((downfall) => {
        const fallen = last.filter((each) => each.downfall === downfall).map(({ character }) => character);
        return fallen.length > 0 ? `${theyAll(fallen, 'is', 'are')} ${downfall.toLowerCase()}` : [];
      });
    },
  },
});
