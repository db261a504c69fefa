import { z } from 'zod';
import { name } from '../../basics/fields.ts';
import { fact } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';

/** `save` differs from `askedSave` where the game has moved it to the nearest level. */
export const conditionDefined = fact('conditionDefined', {
  secrecy: 'OPEN',
  params: {
    name: open(name),
    replaced: open(z.boolean()),
    save: open(z.int().nullable()),
    askedSave: open(z.int().nullable()),
  },
  words: ({ name, replaced, save, askedSave }, { actor }) => [
    `${actor} ${replaced ? 'changes' : 'defines'} the condition ${name}`,
    ...(save === askedSave ? [] : [`Its save is against ${save}, the nearest level to ${askedSave}`]),
  ],
});

export const definitionDeleted = fact('definitionDeleted', {
  secrecy: 'OPEN',
  params: { name: open(name) },
  words: ({ name }, { actor }) => `${actor} deletes the condition ${name}`,
});
