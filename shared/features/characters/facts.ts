import { z } from 'zod';
import { fact, open } from '../../engine/fact.ts';
import { aCharacter } from './subject.ts';
import { CHARACTER_STATUSES } from './vocabulary.ts';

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
