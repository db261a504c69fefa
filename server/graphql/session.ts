import { refuse } from '../../shared/basics/refusal.ts';
import { seat } from '../../shared/engine/seat.ts';
import type { ViewParts } from '../../shared/engine/state.ts';
import { registry } from '../../shared/registry.ts';
import { GAMES, viewPart } from '../../shared/session.ts';
import { builder } from './builder.ts';
import type { Seated } from './context.ts';
import { outputFields, outputType } from './from-zod.ts';

export const GameRef = builder.enumType('Game', {
  description: 'The games that a session can play.',
  values: GAMES.map(({ id }) => id),
});

export const SeatRef = outputType(seat);

export const SessionRef = builder.objectRef<Seated>('Session').implement({
  description: "A group's table, as this viewer may see it. It lasts a whole campaign.",
  fields: (t) => ({
    id: t.id({ description: "The session's id.", resolve: ({ state }) => state.id }),
    game: t.field({
      type: GameRef,
      description: 'The game that it plays.',
      resolve: ({ state }) => state.game,
    }),
    seq: t.int({
      description: 'The log position that this view is current to; pass it as `after` to follow on.',
      resolve: ({ state }) => state.seq,
    }),
    viewerId: t.id({
      nullable: true,
      description: "The id of the caller's own seat.",
      resolve: ({ viewer }) => viewer.seatId,
    }),
    viewer: t.field({
      type: SeatRef,
      description: "The caller's own seat.",
      resolve: ({ state, viewer }) =>
        state.seats.find(({ id }) => id === viewer.seatId) ??
        refuse('UNAUTHENTICATED', 'This seat was removed.'),
    }),
    ...outputFields<Seated>(t, registry.viewSchemas(), ({ state, viewer }, part) =>
      viewPart(part as keyof ViewParts, state, viewer),
    ),
  }),
});

builder.queryField('session', (t) =>
  t.field({
    type: SessionRef,
    description: 'The session that the bearer token belongs to.',
    resolve: (_root, _args, context) => context.open(),
  }),
);
