import { z } from 'zod';
import { TEXT_LIMITS } from '../../basics/limits.ts';
import { fact } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';

export const said = fact('said', {
  secrecy: 'OPEN',
  params: { text: open(z.string().max(TEXT_LIMITS.chat)) },
  words: ({ text }, { actor }) => `${actor} says: ${text}`,
});
