// The order of play, and what happens as each turn starts and ends.
import { isSame } from '../../basics/changes.ts';
import { refuse } from '../../basics/refusal.ts';
import { reaction } from '../../engine/fact.ts';
import { feature } from '../../engine/feature.ts';
import { value } from '../../engine/part.ts';
import { byField, byItem, OPEN } from '../../engine/secrecy.ts';
import { characterDeleted, statusChanged } from '../characters/facts.ts';
import * as causes from './causes.ts';
import { endTurns, nextTurn, setTurnOrder, startTurns } from './commands.ts';
import { PLACE_BY_INITIATIVE, WHO_ACTS_NEXT } from './disclosures.ts';
import * as facts from './facts.ts';
import { turnOrder, type Turns } from './schema.ts';
import { turnOf } from './turn-name.ts';
import { leaveTurns } from './turns.ts';

declare module '../../engine/state.ts' {
  interface PlainParts {
    turns: Turns | null;
  }
}

export const turnsFeature = feature({
  name: 'turns',
  facts,
  causes,
  disclosures: [WHO_ACTS_NEXT, PLACE_BY_INITIATIVE],
  parts: {
    turns: value<Turns | null>({
      schema: turnOrder.nullable().describe('The order of play, while there is one.'),
      initial: null,
      called: () => 'the order of turns',
      secrecy: byField<Turns>({
        kind: OPEN,
        round: OPEN,
        order: byItem((turn, _turns, sight) =>
          turn.gm || turn.characterIds.some((id) => sight.knows('characters', id)) ? turn : null,
        ),
      }),
    }),
  },
  commands: [startTurns, nextTurn, setTurnOrder, endTurns],
  reactions: [
    reaction(statusChanged, (draft, { character, status }) => {
      if (status !== 'ACTIVE') leaveTurns(draft, character.id);
    }),
    reaction(characterDeleted, (draft, { character }) => leaveTurns(draft, character.id)),
  ],
  beforeCommand(draft, { atTurn }) {
    if (atTurn != null && !isSame(atTurn, turnOf(draft.state.turns)))
      refuse('STALE', 'That turn is already over.');
  },
});
