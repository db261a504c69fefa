import { refuse } from '../../shared/basics/refusal.ts';
import { applyEvent } from '../../shared/engine/apply.ts';
import type { Role } from '../../shared/engine/viewer.ts';
import { openSession, takeSeat } from '../../shared/features/seats/commands.ts';
import { emptyState } from '../../shared/session.ts';
import { LIFETIMES_MS } from '../limits.ts';
import {
  addCredential,
  dropExpiredCredentials,
  findCredential,
  spendCode,
  type SeatClaim,
} from '../store/credentials.ts';
import type { Db } from '../store/driver.ts';
import { toRow } from '../store/entries.ts';
import { findSessionByCode } from '../store/sessions.ts';
import type { Store } from '../store/store.ts';
import { claimMadeBy, viewerFor } from './claims.ts';
import { checkSecretRequestId, hashInput, reusedRequestId, sentTwice } from './request-ids.ts';
import { Room, type Seated } from './room.ts';
import { newSessionRow, newToken, readCode } from './secrets.ts';
import type { Sessions } from './sessions.ts';

export interface SeatGrant {
  token: string;
  seated: Seated;
}

export interface Invitation {
  room: Room;
  role: Role;
  /** Set when the code is a single-use one, for a seat that exists. */
  seat?: { name: string; claim: SeatClaim };
}

/** Writes the new token, and the hash of the `requestId`, for this seat. */
type Issue = (db: Db, claim: SeatClaim) => Promise<void>;

const badCode = (): never =>
  refuse(
    'NOT_FOUND',
    'No session has that code. It may have been changed or used up: ask your GM for a new link.',
  );

/** The ways in for someone who has no token yet. */
export class Access {
  readonly #store: Store;
  readonly #sessions: Sessions;

  constructor(store: Store, sessions: Sessions) {
    this.#store = store;
    this.#sessions = sessions;
  }

  create(
    input: { name: string; game: string; displayName: string },
    requestId?: string | null,
  ): Promise<SeatGrant> {
    return this.#grant(requestId, hashInput('createSession', input), async (issue) => {
      const row = newSessionRow(input.game);
      const room = new Room(this.#sessions, row, emptyState(row.id, row.game));
      const event = room.decide({ claim: null, command: openSession, input });
      const created = await this.#store.unlessTaken(async (db) => {
        await db.session.create({ data: row });
        await db.entry.create({ data: toRow(applyEvent(room.state, event), event) });
        await issue(db, claimMadeBy(row.id, event));
      });
      if (!created) sentTwice();
      this.#sessions.log.info({ sessionId: row.id, game: row.game }, 'Session created');
    });
  }

  join(input: { code: string; displayName: string }, requestId?: string | null): Promise<SeatGrant> {
    const code = readCode(input.code);
    return this.#grant(requestId, hashInput('joinSession', [code, input.displayName]), async (issue) => {
      const { room, role, seat } = await this.invitation(code);
      if (seat) {
        return this.#store.transaction(async (db) =>
          (await spendCode(db, code)) ? issue(db, seat.claim) : badCode(),
        );
      }
      await room.run({
        claim: null,
        command: takeSeat,
        input: { displayName: input.displayName, role },
        async alongside(db, event) {
          // A removal that came just before this event has changed the codes.
          if (!(await findSessionByCode(db, code))) badCode();
          await issue(db, claimMadeBy(room.id, event));
        },
      });
    });
  }

  /** What a code leads to. */
  async invitation(typed: string): Promise<Invitation> {
    const code = readCode(typed);
    const session = await this.#store.use((db) => findSessionByCode(db, code));
    if (session) {
      return {
        room: await this.#sessions.current(session.id),
        role: code === session.joinCode ? 'PLAYER' : 'SPECTATOR',
      };
    }
    const claim = (await this.#store.use((db) => findCredential(db, 'CODE', code))) ?? badCode();
    const room = await this.#sessions.current(claim.sessionId);
    const { name, role } = viewerFor(room.state, claim) ?? badCode();
    return { room, role, seat: { name, claim } };
  }

  /** Runs `seat` once for each `requestId`. A repeat gets a new token for the seat that the first try made. */
  async #grant(
    requestId: string | null | undefined,
    inputHash: string,
    seat: (issue: Issue) => Promise<void>,
  ): Promise<SeatGrant> {
    if (requestId != null) checkSecretRequestId(requestId);
    const token = newToken();

    const repeated = async (): Promise<boolean> => {
      const earlier = requestId && (await this.#store.use((db) => findCredential(db, 'REQUEST', requestId)));
      if (!earlier) return false;
      if (earlier.inputHash !== inputHash) reusedRequestId();
      await this.#store.use((db) => addCredential(db, 'TOKEN', token, earlier));
      return true;
    };
    const issue: Issue = async (db, claim) => {
      await addCredential(db, 'TOKEN', token, claim);
      if (!requestId) return;
      await dropExpiredCredentials(db);
      const expiresAt = new Date(Date.now() + LIFETIMES_MS.secretRequestId);
      await addCredential(db, 'REQUEST', requestId, claim, { expiresAt, inputHash });
    };

    if (!(await repeated())) {
      await seat(issue).catch(async (error: unknown) => {
        // The first try may have been under way all along.
        if (!(await repeated())) throw error;
      });
    }
    return { token, seated: await this.#sessions.open(token) };
  }
}
