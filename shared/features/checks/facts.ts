import { z } from 'zod';
import { listOf } from '../../basics/text.ts';
import { fact, open } from '../../engine/fact.ts';
import { aCharacter } from '../characters/subject.ts';
import { adjustment, outcome } from '../rolls/check-schema.ts';

export const rollAmended = fact('rollAmended', {
  secrecy: 'OPEN',
  params: {},
  words: (_seen, { actor }) => `${actor} amends it`,
});

/** The same faces were judged again. The entry's roll has the new outcome. */
export const outcomeReplaced = fact('outcomeReplaced', {
  secrecy: 'OPEN',
  params: { was: open(outcome) },
  words: ({ was }) => `It was: ${was.name}.`,
});

/** A roll was judged again after its damage or healing had been put on a sheet. */
export const appliedResultStands = fact('appliedResultStands', {
  secrecy: 'OPEN',
  params: {},
  words: () => 'What it dealt or healed stands. Undo that to apply the new result.',
});

const character = aCharacter.one;
/** The trick or ability. */
const title = open(z.string());

export const permissionAsked = fact('permissionAsked', {
  secrecy: 'OPEN',
  params: { character, target: aCharacter.maybe, title, ruledOutBy: open(z.array(adjustment)) },
  words({ character, target, title, ruledOutBy }) {
    const reasons = listOf(ruledOutBy.map(({ source }) => source));
    return `${character.name} asks to be allowed ${title}${target ? ` on ${target.name}` : ''}. Ruled out by: ${reasons}`;
  },
});

export const rollAllowed = fact('rollAllowed', {
  secrecy: 'OPEN',
  params: { character, title },
  words: ({ character, title }, { actor }) => `${actor} allows ${character.name} to roll ${title}`,
});
