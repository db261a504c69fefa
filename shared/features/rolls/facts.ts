import { z } from 'zod';
import { name } from '../../basics/fields.ts';
import { fact } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';

/** The rules refused something that should have followed from a roll. `reason` and `message` are the refusal's. */
export const followUpRefused = fact('followUpRefused', {
  secrecy: 'GM_ONLY',
  params: { reason: open(name), message: open(z.string()) },
  words: ({ message }) => `What follows from this roll is left to a GM. ${message}`,
});
