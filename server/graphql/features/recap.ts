import { refuse } from '../../../shared/basics/refusal.ts';
import { SPECTATOR_VIEWER } from '../../../shared/engine/viewer.ts';
import { makeRecap } from '../../../shared/features/recap/recap.ts';
import { sightOf } from '../../../shared/session.ts';
import { builder } from '../builder.ts';
import { SessionRef } from '../session.ts';

const RECAP_ENTRIES = 2_000;

builder.objectField(SessionRef, 'recap', (t) =>
  t.string({
    description:
      'An evening in plain text. It is made to be shared, so it holds only what a spectator saw, ' +
      `from the evening's last ${RECAP_ENTRIES} entries.`,
    args: { evening: t.arg.int({ description: "The evening's number. The current one, if left out." }) },
    async resolve(seated, args, { pages }) {
      const { name, evening } = seated.state;
      const number = args.evening ?? evening.number;
      if (number < 1 || number > evening.number)
        refuse('NOT_FOUND', `The evenings so far are 1 to ${evening.number}.`);
      const range = {
        after: evening.earlierEnds[number - 2] ?? 0,
        before: evening.earlierEnds[number - 1] ?? Infinity,
      };
      const spectating = { state: seated.state, viewer: SPECTATOR_VIEWER };
      const { entries } = await pages.read(spectating, {
        ...range,
        size: RECAP_ENTRIES,
        fromEnd: true,
      });
      return makeRecap(`${name}, evening ${number}`, entries, sightOf(seated.state, SPECTATOR_VIEWER));
    },
  }),
);
