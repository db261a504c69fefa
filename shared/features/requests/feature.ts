// Calls for a roll: who is asked, the tally of their answers, and when a request closes.

import type { Draft } from '../../engine/draft.ts';
import { reaction } from '../../engine/fact.ts';
import { feature } from '../../engine/feature.ts';
import { characterDeleted, statusChanged } from '../characters/facts.ts';
import { closeRequest } from './commands.ts';
import { excuseTheDead } from './deaths.ts';
import { excuse } from './lifetime.ts';
import { requestsPart } from './part.ts';
import { PURPOSES } from './vocabulary.ts';

const withdraw = (draft: Draft, characterId: string): void =>
  draft.behindTheScreen(() => excuse(draft, characterId, ({ purpose }) => purpose !== PURPOSES.advance));

export const requestsFeature = feature({
  name: 'requests',

  parts: { requests: requestsPart },
  commands: [closeRequest],
  reactions: [
    reaction(statusChanged, (draft, { character, status }) => {
      if (status !== 'ACTIVE') withdraw(draft, character.id);
    }),
    reaction(characterDeleted, (draft, { character }) => withdraw(draft, character.id)),
  ],
  afterCommand: excuseTheDead,
});
