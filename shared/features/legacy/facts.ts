import { z } from 'zod';
import { choice, id } from '../../basics/fields.ts';
import { fact, open } from '../../engine/fact.ts';

const oldLineRole = choice(
  'OldLineRole',
  'TURNING_POINT: turns begin, or someone falls. ADVANCE_SO_FAR: what an advance of the clock has come to.',
  ['TURNING_POINT', 'ADVANCE_SO_FAR'],
);

/** A line that a release before typed facts wrote. Nothing but the upgrade makes one. */
export const oldLine = fact('oldLine', {
  secrecy: 'OPEN',
  params: {
    text: open(z.string()),
    characterIds: {
      ...open(z.array(id)),
      mentions: { collection: 'characters', idsOf: (ids: string[]) => ids },
    },
    tells: open(oldLineRole.nullable()),
  },
  words: ({ text }) => text,
});

export const upgraded = fact('upgraded', {
  secrecy: 'GM_ONLY',
  params: {},
  words: () => 'Fairweather is upgraded. Earlier entries can no longer be undone',
});
