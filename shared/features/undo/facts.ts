import { z } from 'zod';
import { fact, open, quoted } from '../../engine/fact.ts';
import { describeElapsed, formatMoment } from '../clock/time.ts';

export const undone = fact('undone', {
  secrecy: 'OPEN',
  params: { facts: quoted },
  words: ({ facts }, { actor }) => `${actor} undoes: ${facts[0]?.lines[0] ?? 'a change'}`,
});

export const timeUndone = fact('timeUndone', {
  secrecy: 'OPEN',
  params: { from: open(z.int()), to: open(z.int()) },
  words: ({ from, to }, { actor }) =>
    `${actor} undoes: ${describeElapsed(to, from)} It is ${formatMoment(to)} again.`,
});
