// What someone at the table does that makes or ends a secret. Each secret is written with its event.
import { refuse } from '../../shared/basics/refusal.ts';
import { foldName } from '../../shared/basics/text.ts';
import type { Command } from '../../shared/engine/command.ts';
import type { Seat } from '../../shared/engine/seat.ts';
import { requireGm } from '../../shared/engine/viewer.ts';
import { addApiSeat, removeSeat, reseat } from '../../shared/features/seats/commands.ts';
import { LIFETIMES_MS } from '../limits.ts';
import { addCredential, hasToken, replaceCode, type SeatClaim } from '../store/credentials.ts';
import type { Db } from '../store/driver.ts';
import { eraseSession, unlistSession } from '../store/sessions.ts';
import { claimMadeBy, seatOf, viewerFor } from './claims.ts';
import type { Outcome, Room, Seated } from './room.ts';
import { newCode, newJoinCodes, newToken } from './secrets.ts';
import type { Sessions } from './sessions.ts';

export interface SingleUseCode {
  code: string;
  expiresAt: Date;
}

/** Who asks, and under which `requestId`. */
export interface Asker {
  sessions: Sessions;
  token: string | undefined;
  requestId?: string | null | undefined;
}

type Issue = (db: Db, claim: SeatClaim) => Promise<void>;

function singleUseCode(lifetimeMs: number): SingleUseCode & { issue: Issue } {
  const [code, expiresAt] = [newCode(), new Date(Date.now() + lifetimeMs)];
  return { code, expiresAt, issue: (db, claim) => replaceCode(db, code, claim, expiresAt) };
}

/** Only a secret's hash is kept, so a retry gets a new secret for the seat that the first try made. */
async function runIssuing(
  { sessions, token, requestId }: Asker,
  command: Command,
  input: unknown,
  issue: Issue,
) {
  const outcome = await sessions.run(token, command, input, {
    requestId,
    alongside: (db, event, state) => issue(db, claimMadeBy(state.id, event)),
  });
  const claim = claimMadeBy(outcome.room.id, outcome.event);
  if (outcome.replayed) {
    requireGm(outcome.viewer);
    if (!viewerFor(outcome.state, claim))
      refuse('CONFLICT', 'That seat has since been removed or handed over.');
    await sessions.store.transaction((db) => issue(db, claim));
  }
  return seatOf(outcome.state, claim.seatId) as Seat;
}

export async function createApiToken(asker: Asker, input: unknown): Promise<{ token: string; seat: Seat }> {
  const token = newToken();
  const seat = await runIssuing(asker, addApiSeat, input, (db, claim) =>
    addCredential(db, 'TOKEN', token, claim),
  );
  return { token, seat };
}

export async function handOverSeat(asker: Asker, input: unknown): Promise<SingleUseCode> {
  const { issue, ...code } = singleUseCode(LIFETIMES_MS.reseatCode);
  await runIssuing(asker, reseat, input, async (db, claim) => {
    await issue(db, claim);
    // A late retry would open the seat's secret rolls, with nothing in the log. Asked last, to see a use under way.
    if (await hasToken(db, claim))
      refuse('CONFLICT', 'That link has been used. To make another, send a new requestId.');
  });
  return code;
}

export async function handOverSeatAsHost(room: Room, seatId: string): Promise<SingleUseCode> {
  const { issue, ...code } = singleUseCode(LIFETIMES_MS.reseatCode);
  await room.run({
    claim: null,
    command: reseat,
    input: { seatId },
    alongside: (db, event) => issue(db, claimMadeBy(room.id, event)),
  });
  return code;
}

/** For what a seat does that writes no entry: refuses a read-only token, and counts against the rate. */
export async function actingSeat({ sessions, token }: Asker): Promise<Seated> {
  const seated = await sessions.open(token);
  if (seated.viewer.readOnly) refuse('FORBIDDEN', 'This token is read-only. A GM can make one that may act.');
  await sessions.spendAction(seated.claim);
  return seated;
}

async function actingPerson(asker: Asker, deed: string): Promise<Seated> {
  const seated = await actingSeat(asker);
  if (seatOf(seated.state, seated.claim.seatId)?.api) refuse('FORBIDDEN', `An API token cannot ${deed}.`);
  return seated;
}

/** Opens the caller's own seat on one more device. */
export async function createDeviceCode(asker: Asker): Promise<SingleUseCode> {
  const { claim } = await actingPerson(asker, 'hand out seats, roles or tokens');
  const { issue, ...code } = singleUseCode(LIFETIMES_MS.deviceCode);
  await asker.sessions.store.transaction((db) => issue(db, claim));
  return code;
}

/** Changes both join codes too, unless the seat was an API token, which never knows them. */
export function removeSeatAndCodes(
  { sessions, token, requestId }: Asker,
  input: unknown,
): Promise<Seated & Outcome> {
  return sessions.run(token, removeSeat, input, {
    requestId,
    async alongside(db, { changes }, { id }) {
      const seat = changes.find(({ path }) => path[0] === 'seats')?.before as Seat;
      if (!seat.api) await db.session.update({ where: { id }, data: newJoinCodes() });
    },
  });
}

export async function deleteSession(asker: Asker, name: string): Promise<string> {
  const { sessions } = asker;
  const { room, state, viewer } = await actingPerson(asker, 'delete a session');
  requireGm(viewer);
  if (foldName(name) !== foldName(state.name)) {
    refuse('BAD_USER_INPUT', `To delete this session for good, give its name: ${state.name}`);
  }
  await unlistSession(sessions.store, room.id);
  sessions.log.info({ sessionId: room.id }, 'Session deleted');
  await eraseSession(sessions.store, room.id).catch(room.failed);
  // A turn later, so that a caller on a socket gets the answer before that socket is closed.
  setImmediate(() => sessions.deleted(room));
  return room.id;
}
