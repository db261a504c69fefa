import { z } from 'zod';
import { fact, open } from '../../engine/fact.ts';
import { aSeat } from './subject.ts';

export const seatRemoved = fact('seatRemoved', {
  secrecy: 'OPEN',
  params: { seat: aSeat.one, api: open(z.boolean()) },
  words: ({ seat, api }, { actor }) => `${actor} ${api ? 'revokes the API token' : 'removes'} ${seat.name}`,
});
