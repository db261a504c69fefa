import { z } from 'zod';
import { signed } from '../../../basics/text.ts';
import { fact } from '../../../engine/fact.ts';
import { detail, open } from '../../../engine/fact-params.ts';
import { aCharacter } from '../../../features/characters/subject.ts';
import { luckUse } from '../schema.ts';
import { ladderEnd } from '../schema/codes.ts';

export const luckSpent = fact('luckSpent', {
  secrecy: 'OPEN',
  params: { character: aCharacter.one, use: detail(luckUse), bonus: detail(z.int().nullable()) },
  words({ character, use, bonus }) {
    const spends = `${character.name} spends Luck`;
    if (use === 'FADE') return `${spends}: the Glitch becomes a Fade`;
    return bonus === null ? spends : `${spends}: ${signed(bonus)} to the roll`;
  },
});

/** A check is decided without a roll. The log says so even where the difficulty is hidden. */
export const checkRuled = fact('checkRuled', {
  secrecy: 'OPEN',
  params: { ruling: open(ladderEnd), byGm: open(z.boolean()) },
  words: ({ ruling, byGm }) =>
    `Ruled ${ruling.toLowerCase()}${byGm ? ' by the GM' : ', as it is off the ladder'}`,
});

export const rulingWithdrawn = fact('rulingWithdrawn', {
  secrecy: 'OPEN',
  params: {},
  words: (_seen, { actor }) => `${actor} takes the ruling back`,
});
