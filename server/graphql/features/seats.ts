// The session's codes, who is online, and the mutations that make or end a secret.
import type { Seat } from '../../../shared/engine/seat.ts';
import { isGm } from '../../../shared/engine/viewer.ts';
import { addApiSeat, removeSeat, reseat } from '../../../shared/features/seats/commands.ts';
import { codeLink, linkOrigin } from '../../http/caller.ts';
import { seatOf } from '../../service/claims.ts';
import * as keys from '../../service/seat-keys.ts';
import { entryOf } from '../../service/sessions.ts';
import { findSession } from '../../store/sessions.ts';
import { asked } from '../asker.ts';
import { builder } from '../builder.ts';
import type { Context, Seated } from '../context.ts';
import { TableChangeRef } from '../entry.ts';
import { commandInput } from '../mutations.ts';
import { SeatRef, SessionRef } from '../session.ts';

const linkFor = (code: string, { caller, services }: Context): string =>
  codeLink(linkOrigin(caller, services.settings), code);

/** An API token gets none, since a code would give it a seat that outlives it. */
async function codeOf(
  which: 'joinCode' | 'spectatorCode',
  { room, state, viewer, claim }: Seated,
  { services }: Context,
) {
  if (!isGm(viewer) || seatOf(state, claim.seatId)?.api) return null;
  return (await services.store.use((db) => findSession(db, room.id)))?.[which];
}

for (const [code, link, whose] of [
  ['joinCode', 'joinLink', "players'"],
  ['spectatorCode', 'spectatorLink', "spectators'"],
] as const) {
  builder.objectFields(SessionRef, (t) => ({
    [code]: t.string({
      nullable: true,
      description: `The ${whose} code. Null unless the viewer is a GM, and for any API token.`,
      resolve: (seated, _args, context) => codeOf(code, seated, context),
    }),
    [link]: t.string({
      nullable: true,
      description: `A link that holds \`${code}\`.`,
      resolve: (seated, _args, context) =>
        codeOf(code, seated, context).then((found) => found && linkFor(found, context)),
    }),
  }));
}

builder.objectFields(SessionRef, (t) => ({
  onlineSeatIds: t.idList({
    description: 'The seats with an open socket or subscription.',
    resolve: ({ room }, _args, { services }) => services.presence.online(room),
  }),
}));

const SingleUseCodeRef = builder.objectRef<keys.SingleUseCode>('SingleUseCode').implement({
  description: 'Opens one seat once, through `joinSession`. A newer code for that seat ends it.',
  fields: (t) => ({
    code: t.exposeString('code', { description: 'Shown once.' }),
    link: t.string({
      description: 'A link that holds it.',
      resolve: ({ code }, _args, context) => linkFor(code, context),
    }),
    expiresAt: t.field({
      type: 'DateTime',
      description: 'When it stops working.',
      resolve: ({ expiresAt }) => expiresAt.toISOString(),
    }),
  }),
});

const ApiTokenRef = builder.objectRef<{ token: string; seat: Seat }>('ApiTokenGrant').implement({
  description: 'A new API token.',
  fields: (t) => ({
    token: t.exposeString('token', {
      description: 'Shown once. Send it as `Authorization: Bearer <token>`.',
    }),
    seat: t.expose('seat', { type: SeatRef, description: 'Its seat. Removing that revokes it.' }),
  }),
});

const CreateDeviceCodeInput = builder.inputType('CreateDeviceCodeInput', {
  description: 'The input of `createDeviceCode`.',
  fields: (t) => ({ requestId: t.string({ description: 'Not needed: a retry replaces the first code.' }) }),
});

const DeleteSessionInput = builder.inputType('DeleteSessionInput', {
  description: 'The input of `deleteSession`.',
  fields: (t) => ({
    name: t.string({ required: true, description: "The session's name, to confirm." }),
    requestId: t.string({ description: 'Not needed: once the session is gone, a retry is UNAUTHENTICATED.' }),
  }),
});

const RemoveSeatInput = commandInput(removeSeat);
const ReseatInput = commandInput(reseat);
const CreateApiTokenInput = commandInput(addApiSeat, 'createApiToken');

builder.mutationFields((t) => ({
  removeSeat: t.field({
    type: TableChangeRef,
    description: `${removeSeat.description} The join codes change too, unless it was an API token.`,
    args: { input: t.arg({ type: RemoveSeatInput, required: true, description: 'Which seat.' }) },
    resolve: (_root, args, context) => keys.removeSeatAndCodes(...asked(args, context)).then(entryOf),
  }),
  reseat: t.field({
    type: SingleUseCodeRef,
    description: reseat.description,
    args: { input: t.arg({ type: ReseatInput, required: true, description: 'Which seat.' }) },
    resolve: (_root, args, context) => keys.handOverSeat(...asked(args, context)),
  }),
  createApiToken: t.field({
    type: ApiTokenRef,
    description: addApiSeat.description,
    args: {
      input: t.arg({ type: CreateApiTokenInput, required: true, description: 'Its name and its rights.' }),
    },
    resolve: (_root, args, context) => keys.createApiToken(...asked(args, context)),
  }),
  createDeviceCode: t.field({
    type: SingleUseCodeRef,
    description: "Gives a short-lived code that opens the caller's own seat on another device.",
    args: { input: t.arg({ type: CreateDeviceCodeInput, required: true, description: 'May be empty.' }) },
    resolve: (_root, args, context) => keys.createDeviceCode(asked(args, context)[0]),
  }),
  deleteSession: t.id({
    description: 'GM only. Deletes the session and its whole log for good, and gives its id.',
    args: { input: t.arg({ type: DeleteSessionInput, required: true, description: 'The confirmation.' }) },
    resolve: (_root, args, context) => keys.deleteSession(asked(args, context)[0], args.input.name),
  }),
}));
