import { z } from 'zod';
import { object } from '../../basics/fields.ts';
import { fact } from '../../engine/fact.ts';
import { open, quoted } from '../../engine/fact-params.ts';
import { formatDuration, formatMoment } from '../clock/time.ts';

const clockTurnedBack = object('ClockTurnedBack', 'How far an undo moved the game clock.', {
  from: z.int().describe('The minute before the undo.'),
  to: z.int().describe('The minute after it.'),
});

const describeTurningBack = ({ from, to }: z.output<typeof clockTurnedBack>): string =>
  `turns the clock back ${formatDuration(from - to)}, to ${formatMoment(to)}`;

/** Recorded once the old values are back, for whatever must follow from them. */
export const undone = fact('undone', {
  secrecy: 'OPEN',
  params: { facts: quoted, clock: open(clockTurnedBack.nullable()) },
  words: ({ facts, clock }, { actor }) =>
    `${actor} ${clock ? describeTurningBack(clock) : `undoes: ${facts[0]?.lines[0] ?? 'a change'}`}`,
  news: {
    icon: '↩️',
    words: ({ clock }, { actor }) => (clock ? `${actor} ${describeTurningBack(clock)}` : []),
  },
});
