import { z } from 'zod';
import { listOf } from '../../basics/text.ts';
import { fact } from '../../engine/fact.ts';
import { gmOnly, open } from '../../engine/fact-params.ts';
import { aCharacter } from '../characters/subject.ts';
import { adjustment, outcome } from '../rolls/check-schema.ts';
import { BARE_RESULT } from '../rolls/vocabulary.ts';
import { amendment, describeAmendment } from './amendment.ts';

/** `shown` is as much of the `whole` as players can see in the roll's own adjustments. */
export const rollAmended = fact('rollAmended', {
  secrecy: 'OPEN',
  params: { shown: open(amendment), whole: gmOnly(amendment) },
  words({ shown, whole }, { actor }) {
    const changes = describeAmendment(whole ?? shown);
    return `${actor} amends it${changes && `: ${changes}`}`;
  },
});

/** The same faces were judged again. The entry's roll has the new outcome. */
export const outcomeReplaced = fact('outcomeReplaced', {
  secrecy: 'OPEN',
  params: { was: open(outcome), total: open(z.int().nullable()) },
  words({ was, total }) {
    if (total === null) return `It was: ${was.name}.`;
    return was.code === BARE_RESULT ? `It was ${total}.` : `It was ${total}: ${was.name}.`;
  },
});

/** A roll was judged again after its damage or healing had been put on a sheet. */
export const appliedResultStands = fact('appliedResultStands', {
  secrecy: 'OPEN',
  params: { undoable: open(z.boolean()) },
  words: ({ undoable }) =>
    `What it dealt or healed stands. ${undoable ? 'Undo that to apply the new result.' : 'That was before the upgrade, so correct the sheet by hand.'}`,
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
