import { z } from 'zod';
import { TEXT_LIMITS } from '../../basics/limits.ts';
import { fact, open } from '../../engine/fact.ts';

export const said = fact('said', {
  secrecy: 'OPEN',
  params: { text: open(z.string().max(TEXT_LIMITS.chat)) },
  words: ({ text }, { actor }) => `${actor} says: ${text}`,
});
