import type { Replay } from '../../shared/archive/replay.ts';
import { applyEvent } from '../../shared/engine/apply.ts';
import type { Seat } from '../../shared/engine/seat.ts';
import type { SessionState } from '../../shared/engine/state.ts';
import { importSession } from '../../shared/features/transfer/commands.ts';
import { MINUTE_MS } from '../limits.ts';
import { Room } from '../service/room.ts';
import { newCode, newSessionRow, newToken } from '../service/secrets.ts';
import type { Sessions } from '../service/sessions.ts';
import { addCredential } from '../store/credentials.ts';
import type { EntryRow } from '../store/driver.ts';
import { toRow } from '../store/entries.ts';
import { eraseSession, type SessionRow } from '../store/sessions.ts';
import { readArchive, type Bytes } from './read-archive.ts';

export interface Imported {
  /** Opens the importer's own seat. */
  token: string;
  state: SessionState;
  /** A single-use code for each other seat. */
  invitations: { seat: Seat; code: string }[];
  expiresAt: Date;
}

const SEAT_LINK_DAYS = 14;
/** If the server stops halfway, a sweep erases the rest after this long. */
const ABANDONED_MS = 60 * MINUTE_MS;
/** Small, since on SQLite other tables' rolls wait while one is written. */
const BATCH = { rows: 200, characters: 1_000_000 };

/** Writes a session that stays unlisted, so that nobody can open it, until `publish`. */
class Unlisted {
  readonly #sessions: Sessions;
  readonly #row = { ...newSessionRow(''), discardAt: new Date(Date.now() + ABANDONED_MS) };
  #stored = false;
  #waiting: EntryRow[] = [];
  #characters = 0;

  constructor(sessions: Sessions) {
    this.#sessions = sessions;
  }

  add(row: EntryRow): void {
    this.#waiting.push({ ...row, sessionId: this.#row.id });
    this.#characters += row.body.length;
  }

  async pause(replay: Replay): Promise<void> {
    if (this.#waiting.length >= BATCH.rows || this.#characters >= BATCH.characters) await this.#flush(replay);
  }

  async publish(replay: Replay): Promise<Imported> {
    const gm = replay.finish();
    const row: SessionRow = { ...this.#row, game: replay.game.id };
    const room = new Room(this.#sessions, row, { ...replay.state, id: row.id });
    const event = room.decide({ claim: null, command: importSession, input: {} });
    const state = applyEvent(room.state, event);
    this.add(toRow(state, event));
    await this.#flush(replay);
    await this.#sessions.store.saveSnapshot(state);

    const [token, expiresAt] = [newToken(), new Date(Date.now() + SEAT_LINK_DAYS * 24 * 60 * MINUTE_MS)];
    const invitations = state.seats
      .filter(({ id }) => id !== gm.id)
      .map((seat) => ({ seat, code: newCode() }));
    const claimOn = ({ id, epoch }: Seat) => ({ sessionId: row.id, seatId: id, epoch });
    await this.#sessions.store.transaction(async (db) => {
      await db.session.update({ where: { id: row.id }, data: { discardAt: null } });
      await addCredential(db, 'TOKEN', token, claimOn(gm));
      for (const { seat, code } of invitations)
        await addCredential(db, 'CODE', code, claimOn(seat), { expiresAt });
    });
    return { token, state, invitations, expiresAt };
  }

  async discard(): Promise<void> {
    if (this.#stored) await eraseSession(this.#sessions.store, this.#row.id);
  }

  async #flush({ game }: Replay): Promise<void> {
    const { store } = this.#sessions;
    if (!this.#stored) await store.use((db) => db.session.create({ data: { ...this.#row, game: game.id } }));
    this.#stored = true;
    this.#characters = 0;
    await store.appendAll(this.#waiting.splice(0));
  }
}

/** Makes a new session from an archive: all of it, or nothing. */
export async function importArchive(sessions: Sessions, source: Bytes): Promise<Imported> {
  const session = new Unlisted(sessions);
  try {
    const replay = await readArchive(source, {
      take: (event, { state }) => session.add(toRow(state, event)),
      pause: (replay) => session.pause(replay),
    });
    return await session.publish(replay);
  } catch (error) {
    // What this leaves behind is unlisted, and is swept away.
    await session.discard().catch(() => undefined);
    throw error;
  }
}
