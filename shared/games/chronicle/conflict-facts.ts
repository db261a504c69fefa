// Hits, and what a conflict's end restores. Whatever depends on armour or a choice is DETAIL, or it would tell of hidden numbers.
import { z } from 'zod';
import { object } from '../../basics/fields.ts';
import { fact } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';
import { aCharacter } from '../../features/characters/subject.ts';
import { describeTrade, RESERVE_NAMES } from './hits.ts';
import { hitKind } from './schema/sheet.ts';

const character = aCharacter.one;
const kind = open(hitKind);
const amount = open(z.int());

/** `attacker` is null for one who is hidden, whose name would hide the fact. */
export const hitDealt = fact('hitDealt', {
  secrecy: 'OPEN',
  params: { character, attacker: aCharacter.maybe, kind },
  words: ({ character, attacker, kind }) =>
    `${attacker?.name ?? 'Someone'} ${kind === 'DAMAGE' ? 'hits' : 'works on'} ${character.name}`,
});

export const hitSoftened = fact('hitSoftened', {
  secrecy: 'DETAIL',
  params: { character, kind, amount, protection: amount },
  words: ({ kind, amount, protection }) =>
    `That is ${amount} ${kind.toLowerCase()}, less ${protection} for ${kind === 'DAMAGE' ? 'armour' : 'disposition'}`,
});

export const hitWaits = fact('hitWaits', {
  secrecy: 'DETAIL',
  params: { character, kind, amount },
  words: ({ character }) => `${character.name} must choose how to bear it`,
});

const trade = object('ChronicleTrade', 'What a victim accepts so as to lose less Health or Composure.', {
  injuries: z.int().describe('Injuries taken.'),
  wound: z.boolean().describe('Whether a wound is taken.'),
  frustration: z.int().describe('Frustration taken.'),
});

/** A hit that was waiting. `left` of `most` Health or Composure remains. */
export const hitBorne = fact('hitBorne', {
  secrecy: 'DETAIL',
  params: {
    character,
    kind,
    amount,
    trade: open(trade),
    fatal: open(z.boolean()),
    left: amount,
    most: amount,
  },
  words: ({ character, kind, amount, trade, fatal, left, most }) => {
    if (fatal) return `${character.name} takes a fatal wound`;
    const traded = describeTrade(trade);
    const how = traded ? `with ${traded}` : 'in full';
    return `${character.name} bears ${amount} ${kind.toLowerCase()} ${how}: ${RESERVE_NAMES[kind]} ${left} of ${most}`;
  },
});

export const hitOutdated = fact('hitOutdated', {
  secrecy: 'OPEN',
  params: { undoable: open(z.boolean()) },
  words: ({ undoable }) =>
    `The hit was dealt as it stood before. ${undoable ? 'Undo that to put it right.' : 'That was before the upgrade, so correct the sheet by hand.'}`,
});

export const frustrationCleared = fact('frustrationCleared', {
  secrecy: 'DETAIL',
  params: { character, amount },
  words: ({ character }) => `${character.name} is no longer frustrated`,
});

export const destinyRestored = fact('destinyRestored', {
  secrecy: 'DETAIL',
  params: { character, points: amount },
  words: ({ character, points }) => `${character.name}'s Destiny is back to ${points}`,
});
