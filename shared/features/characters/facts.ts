import { z } from 'zod';
import { choice, object } from '../../basics/fields.ts';
import { detail, fact, open } from '../../engine/fact.ts';
import { aCharacter } from './subject.ts';
import { CHARACTER_STATUSES, DOWNFALLS } from './vocabulary.ts';

const character = aCharacter.one;

const STATUS_WORDS = { ACTIVE: 'is back in play', ARCHIVED: 'is archived', TEMPLATE: 'becomes a template' };

export const statusChanged = fact('statusChanged', {
  secrecy: 'OPEN',
  params: { character, status: open(z.enum(CHARACTER_STATUSES)) },
  words: ({ character, status }) => `${character.name} ${STATUS_WORDS[status]}`,
});

/** Recorded while the character is still there, for whatever must let go of them. */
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
  words: ({ character, amount, kind, source, reserve }) =>
    amount === null
      ? `${character.name} takes a hit`
      : `${character.name} takes ${amount} ${kind.toLowerCase()}${sourceAndReserve(source, reserve)}`,
});

export const healed = fact('healed', {
  secrecy: 'DETAIL',
  params: healthChange,
  words: ({ character, amount, source, reserve }) =>
    `${character.name} heals ${amount}${sourceAndReserve(source, reserve)}`,
});

export const defeated = fact('defeated', {
  secrecy: 'OPEN',
  params: { character, downfall: open(choice('Downfall', 'How a character is out of a fight.', DOWNFALLS)) },
  words: ({ character, downfall }) => `${character.name} is ${downfall.toLowerCase()}`,
});
