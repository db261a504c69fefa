// The upgrade's door for a database. No old row is rewritten, so there is no halfway state for a kill to leave.
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { refuse } from '../../shared/basics/refusal.ts';
import { applyEvent, withChanges } from '../../shared/engine/apply.ts';
import { FORMAT_VERSION } from '../../shared/engine/event.ts';
import type { SessionState } from '../../shared/engine/state.ts';
import { emptyState } from '../../shared/session.ts';
import { emptyOldState, type OldEvent, type OldState } from '../../shared/upgrade/format-1.ts';
import { OLD_IMPORT_COMMAND } from '../../shared/upgrade/lines.ts';
import { upgrade } from '../../shared/upgrade/upgrade.ts';
import { toRow } from './entries.ts';
import type { SessionRow } from './sessions.ts';
import type { Store } from './store.ts';

const REPLAYED_PER_READ = 500;
const SEARCHED_PER_READ = 5000;

/** Null when the log already ends in the present format, as it does once any server has upgraded it. */
async function readOldState(store: Store, { id: sessionId, game }: SessionRow): Promise<OldState | null> {
  const last = await store.use((db) =>
    db.entry.findFirst({
      where: { sessionId },
      orderBy: { seq: 'desc' },
      select: { seq: true, version: true },
    }),
  );
  if (!last || last.version >= FORMAT_VERSION) return null;
  const { version } = last;
  const snapshot = await store.use((db) => db.snapshot.findUnique({ where: { sessionId, version } }));
  let state = snapshot ? (JSON.parse(snapshot.state) as OldState) : emptyOldState(sessionId, game);
  while (state.seq < last.seq) {
    const seq = { gt: state.seq, lte: Math.min(last.seq, state.seq + REPLAYED_PER_READ) };
    const rows = await store.use((db) =>
      db.entry.findMany({ where: { sessionId, seq }, orderBy: { seq: 'asc' }, select: { body: true } }),
    );
    if (rows.length < seq.lte - seq.gt)
      refuse('UNAVAILABLE', "Some of this session's log is missing, so it can't be upgraded. Tell the host.");
    for (const { body } of rows) state = withChanges(state, JSON.parse(body) as OldEvent);
    await yieldToOthers();
  }
  return state;
}

/** Read a stretch at a time, since no index serves it and other tables are playing. */
async function findLastImport(store: Store, { id: sessionId, seq: last }: OldState): Promise<number | null> {
  // A user's text can't hold this, since its quotation marks are stored escaped.
  const body = { contains: `"command":"${OLD_IMPORT_COMMAND}"` };
  for (let lte = last; lte > 0; lte -= SEARCHED_PER_READ) {
    const where = { sessionId, seq: { gt: lte - SEARCHED_PER_READ, lte }, kind: 'SETTINGS', body };
    const found = await store.use((db) =>
      db.entry.findFirst({ where, orderBy: { seq: 'desc' }, select: { seq: true } }),
    );
    if (found) return found.seq;
    await yieldToOthers();
  }
  return null;
}

/**
 * Appends the checkpoint to a session in an old format, and gives the state after it. Null if there was no need.
 * The log's unique key settles a race, with another upgrade or with an old server's last write.
 */
export async function upgradeSession(store: Store, session: SessionRow): Promise<SessionState | null> {
  for (let old; (old = await readOldState(store, session));) {
    const events = upgrade(old, Date.now(), await findLastImport(store, { ...old, id: session.id }));
    const state = events.reduce(applyEvent, emptyState(session.id, session.game));
    const data = events.map((event) => toRow(state, event));
    if (await store.unlessTaken((db) => db.entry.createMany({ data }))) {
      await store.saveSnapshot(state);
      return state;
    }
  }
  return null;
}
