import { z } from 'zod';
import { id } from '../../basics/fields.ts';
import { fact, open } from '../../engine/fact.ts';

/** A line that a release before typed facts wrote. Nothing but the upgrade makes one. */
export const oldLine = fact('oldLine', {
  secrecy: 'OPEN',
  params: {
    text: open(z.string()),
    characterIds: {
      ...open(z.array(id)),
      mentions: { collection: 'characters', idsOf: (ids: string[]) => ids },
    },
  },
  words: ({ text }) => text,
});

export const upgraded = fact('upgraded', {
  secrecy: 'GM_ONLY',
  params: {},
  words: () => 'Fairweather is upgraded. Earlier entries can no longer be undone',
});
