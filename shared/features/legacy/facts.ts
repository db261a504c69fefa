import { z } from 'zod';
import { choice, id } from '../../basics/fields.ts';
import { fact } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';
import { STORY_ROLES } from '../../engine/retelling.ts';

const storyRole = choice('StoryRole', "A line's place in an evening's recap.", STORY_ROLES);

/** A line that a release before typed facts wrote. Nothing but the upgrade makes one. */
export const oldLine = fact('oldLine', {
  secrecy: 'OPEN',
  params: {
    text: open(z.string()),
    characterIds: {
      ...open(z.array(id)),
      mentions: { collection: 'characters', idsOf: (ids: string[]) => ids },
    },
    told: open(storyRole.nullable()),
  },
  words: ({ text }) => text,
  story: { as: ({ told }) => told },
});

export const upgraded = fact('upgraded', {
  secrecy: 'OPEN',
  params: {},
  words: () => 'Fairweather is upgraded. Earlier entries can no longer be undone',
});
