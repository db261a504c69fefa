import { commitmentTo } from '../../../shared/dice/provable.ts';
import { provenRollsOf } from '../../../shared/features/rolls/throw.ts';
import { viewpointOf } from '../../../shared/session.ts';
import { builder } from '../builder.ts';
import { SessionRef } from '../session.ts';

builder.objectField(SessionRef, 'diceCommitment', (t) =>
  t.string({
    description:
      "The server's commitment to the viewer's next provable roll. Pin it, and send it in `fairness`.",
    resolve: ({ room, state, viewer, claim: { seatId } }) =>
      commitmentTo(room.diceSecret(seatId, provenRollsOf(viewpointOf(state, viewer), seatId))),
  }),
);
