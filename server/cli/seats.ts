import { foldName } from '../../shared/basics/text.ts';
import type { SessionState } from '../../shared/engine/state.ts';
import { isGm } from '../../shared/engine/viewer.ts';
import { localOrigin } from '../http/addresses.ts';
import { codeLink } from '../http/caller.ts';
import { HostProblem } from '../problem.ts';
import { handOverSeatAsHost } from '../service/seat-keys.ts';
import type { Sessions } from '../service/sessions.ts';
import type { Settings } from '../settings.ts';
import { eachRoom, withSessions } from './stored.ts';

interface Named {
  id: string;
  name: string;
}
type Listed = Named & { gms: Named[] };

const gmsOf = ({ seats }: SessionState): Named[] => seats.filter((seat) => isGm(seat) && !seat.api);
const label = ({ id, name }: Named): string => `${name} (${id})`;

async function list(sessions: Sessions): Promise<Listed[]> {
  const listed: Listed[] = [];
  for await (const { id, state } of eachRoom(sessions))
    listed.push({ id, name: state.name, gms: gmsOf(state) });
  return listed;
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
  const listed = await withSessions(settings, list);
  const lines = listed.map((session) => `${label(session)}, run by ${session.gms.map(label).join(', ')}`);
  console.log(lines.join('\n') || 'There are no sessions yet.');
}

export async function reseatGm(settings: Settings, sessionName: string, gmName?: string): Promise<void> {
  await withSessions(settings, async (sessions) => {
    const session = pick(await list(sessions), 'session', sessionName);
    const gm = pick(session.gms, 'GM', gmName);
    const { code, expiresAt } = await handOverSeatAsHost(await sessions.current(session.id), gm.id);
    console.log(
      `${gm.name}'s old links to ${session.name} have ended. This one works once, until ${expiresAt.toLocaleString()}:`,
    );
    console.log(codeLink(settings.publicUrl ?? localOrigin(settings.host, settings.port), code));
  });
}
