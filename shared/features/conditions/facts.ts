import { name } from '../../basics/fields.ts';
import { fact, open } from '../../engine/fact.ts';

export const definitionDeleted = fact('definitionDeleted', {
  secrecy: 'OPEN',
  params: { name: open(name) },
  words: ({ name }, { actor }) => `${actor} deletes the condition ${name}`,
});
