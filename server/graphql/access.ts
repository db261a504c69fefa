// The ways into a session, none of which needs a token.
import { role } from '../../shared/engine/seat.ts';
import { sharedOrigin } from '../http/caller.ts';
import { LIFETIMES_MS, LIMITS, MINUTE_MS } from '../limits.ts';
import { VERSION } from '../package-files.ts';
import type { Invitation, SeatGrant } from '../service/access.ts';
import { admit, admitCreator } from '../service/admission.ts';
import { builder } from './builder.ts';
import type { Context } from './context.ts';
import { enumType } from './from-zod.ts';
import { tagGame } from './game-tag.ts';
import { GameRef, SessionRef } from './session.ts';

const SECRET_REQUEST_ID =
  `A secret of the caller's own, of at least ${LIMITS.secretRequestIdLength} random characters. Sent again within ` +
  `${LIFETIMES_MS.secretRequestId / MINUTE_MS} minutes, it gives a new token for the same seat.`;

const SeatGrantRef = builder.objectRef<SeatGrant>('SeatGrant').implement({
  description: 'A seat, and the token that opens it.',
  fields: (t) => ({
    token: t.exposeString('token', {
      description: 'Shown once. Send it as `Authorization: Bearer <token>`.',
    }),
    session: t.field({
      type: SessionRef,
      description: 'The session, as this seat sees it.',
      resolve({ seated }, _args, _context, info) {
        tagGame(info, seated.state.game);
        return seated;
      },
    }),
  }),
});

const CreateSessionInput = builder.inputType('CreateSessionInput', {
  description: 'A new session and its first GM.',
  fields: (t) => ({
    name: t.string({ required: true, description: "The session's name." }),
    game: t.field({ type: GameRef, required: true, description: 'The game that it plays.' }),
    displayName: t.string({ required: true, description: "The GM's name at the table." }),
    hostKey: t.string({ description: 'Needed where `server.needsHostKey` is true.' }),
    requestId: t.string({ description: SECRET_REQUEST_ID }),
  }),
});

builder.mutationField('createSession', (t) =>
  t.field({
    type: SeatGrantRef,
    description: 'Opens a session and seats the caller as its GM.',
    args: { input: t.arg({ type: CreateSessionInput, required: true, description: 'The new session.' }) },
    async resolve(_root, { input: { hostKey, requestId, ...input } }, context) {
      await admitCreator(context.services, context.caller, hostKey);
      return context.services.access.create(input, requestId);
    },
  }),
);

const JoinSessionInput = builder.inputType('JoinSessionInput', {
  description: 'A code, and who is using it.',
  fields: (t) => ({
    code: t.string({
      required: true,
      description: "A players', spectators' or single-use code, or its whole link.",
    }),
    displayName: t.string({
      required: true,
      description: 'The name at the table. A single-use code ignores it.',
    }),
    requestId: t.string({ description: SECRET_REQUEST_ID }),
  }),
});

builder.mutationField('joinSession', (t) =>
  t.field({
    type: SeatGrantRef,
    description: 'Seats the caller in the role that the code is for. A single-use code opens its own seat.',
    args: { input: t.arg({ type: JoinSessionInput, required: true, description: 'The code and a name.' }) },
    async resolve(_root, { input }, context) {
      await admit(context.services, context.caller, 'join');
      return context.services.access.join(input, input.requestId);
    },
  }),
);

const InvitationRef = builder.objectRef<Invitation>('Invitation').implement({
  description: 'What a code leads to.',
  fields: (t) => ({
    sessionId: t.id({ description: "The session's id.", resolve: ({ room }) => room.id }),
    sessionName: t.string({ description: "The session's name.", resolve: ({ room }) => room.state.name }),
    game: t.field({
      type: GameRef,
      description: 'The game that it plays.',
      resolve: ({ room }) => room.state.game,
    }),
    role: t.expose('role', { type: enumType(role), description: 'The role that the code is for.' }),
    seatName: t.string({
      nullable: true,
      description: 'For a single-use code, the name of the seat that it opens.',
      resolve: ({ seat }) => seat?.name,
    }),
  }),
});

builder.queryField('invitation', (t) =>
  t.field({
    type: InvitationRef,
    description: 'Looks at a code without using it. It needs no token.',
    args: { code: t.arg.string({ required: true, description: 'A code, or its whole link.' }) },
    async resolve(_root, { code }, context) {
      await admit(context.services, context.caller, 'join');
      return context.services.access.invitation(code);
    },
  }),
);

const ServerRef = builder.objectRef<Context>('Server').implement({
  description: 'How this server is set up.',
  fields: (t) => ({
    version: t.string({ description: "Fairweather's version.", resolve: () => VERSION }),
    needsHostKey: t.boolean({
      description: 'Whether `createSession` takes a `hostKey`.',
      resolve: ({ services }) => Boolean(services.settings.hostKey),
    }),
    publicUrl: t.string({
      nullable: true,
      description: "The start of links for other people, where the caller's own address would not do.",
      resolve: ({ caller, services }) => sharedOrigin(caller, services.settings),
    }),
  }),
});

builder.queryField('server', (t) =>
  t.field({
    type: ServerRef,
    description: 'How this server is set up. It needs no token.',
    resolve: (_root, _args, context) => context,
  }),
);
