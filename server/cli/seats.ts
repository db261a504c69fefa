import { Refusal } from '../../shared/refusal.ts';
import type { SessionState } from '../../shared/session/state.ts';
import { isGm } from '../../shared/session/viewer.ts';
import { foldName } from '../../shared/text.ts';
import { localOrigin } from '../http/addresses.ts';
import { codeLink } from '../http/caller.ts';
import { HostProblem } from '../problem.ts';
import { RateLimits } from '../rate-limits.ts';
import { handOverSeatAsHost } from '../service/seat-keys.ts';
import { Sessions } from '../service/sessions.ts';
import type { Settings } from '../settings.ts';
import { withStore } from './stored.ts';

interface Named {
  id: string;
  name: string;
}
type Listed = Named & { gms: Named[] };

const gmsOf = ({ seats }: SessionState): Named[] => seats.filter((seat) => isGm(seat) && !seat.api);
const label = ({ id, name }: Named): string => `${name} (${id})`;

/** A GM can delete a session while the list is being made. */
function unlessDeleted(error: unknown): null {
  if (error instanceof Refusal && error.code === 'UNAUTHENTICATED') return null;
  throw error;
}

function withSessions(
  settings: Settings,
  work: (listed: Listed[], sessions: Sessions) => unknown,
): Promise<unknown> {
  return withStore({ ...settings, mustExist: true }, async (store, log) => {
    const sessions = new Sessions(store, new RateLimits(false), log);
    const listed: Listed[] = [];
    for (const { id } of await store.use((db) => db.session.findMany({ where: { discardAt: null } }))) {
      const room = await sessions.current(id).catch(unlessDeleted);
      if (room) listed.push({ id, name: room.state.name, gms: gmsOf(room.state) });
      sessions.evictIdle(0);
    }
    return work(listed, sessions);
  });
}

function pick<Item extends Named>(items: Item[], noun: string, asked: string | undefined): Item {
  const isAsked = ({ id, name }: Named): boolean =>
    !asked || id === asked.trim() || foldName(name) === foldName(asked);
  const [found, ...others] = items.filter(isAsked);
  if (!found) throw new HostProblem(`No ${noun} is called "${asked}". \`fairweather sessions\` lists them.`);
  if (others.length > 0)
    throw new HostProblem(`Which ${noun}? Give an id: ${[found, ...others].map(label).join(', ')}.`);
  return found;
}

export async function listSessions(settings: Settings): Promise<void> {
  await withSessions(settings, (listed) => {
    const lines = listed.map((session) => `${label(session)}, run by ${session.gms.map(label).join(', ')}`);
    console.log(lines.join('\n') || 'There are no sessions yet.');
  });
}

export async function reseatGm(settings: Settings, sessionName: string, gmName?: string): Promise<void> {
  await withSessions(settings, async (listed, sessions) => {
    const session = pick(listed, 'session', sessionName);
    const gm = pick(session.gms, 'GM', gmName);
    const { code, expiresAt } = await handOverSeatAsHost(await sessions.current(session.id), gm.id);
    console.log(
      `${gm.name}'s old links to ${session.name} have ended. This one works once, until ${expiresAt.toLocaleString()}:`,
    );
    console.log(codeLink(settings.publicUrl ?? localOrigin(settings.host, settings.port), code));
  });
}
