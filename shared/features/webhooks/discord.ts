// What a Discord channel is told. Every word of it comes from a spectator's view.
import type { EntryView } from '../../engine/entry.ts';
import { addsRecord, type SessionEvent } from '../../engine/event.ts';
import type { Registry } from '../../engine/registry.ts';
import { Sight } from '../../engine/sight.ts';
import type { SessionState } from '../../engine/state.ts';
import { entryFor } from '../../engine/view-entry.ts';
import { SPECTATOR_VIEWER } from '../../engine/viewer.ts';
import { oldLine } from '../legacy/facts.ts';
import { seeksPermission } from '../requests/tally.ts';
import { PURPOSES } from '../requests/vocabulary.ts';
import { isRoll } from '../rolls/entries.ts';
import type { Turns } from '../turns/schema.ts';
import { describeEnvironment } from '../weather/reach.ts';

export interface DiscordMessage {
  /** The last entry that is told in full once this is sent. */
  upTo: number;
  content: string;
  /** The only users whom it may ping. */
  userIds: string[];
}

interface Line {
  text: string;
  userId?: string;
}

const MESSAGE_LENGTH = 2000;
/** Short enough that a line fits a message even if every character has to be escaped. */
const PLAIN_LENGTH = 400;
const FACES_SHOWN = 20;

/** Markdown, mentions, emoji codes and links all need one of these. */
function plain(text: string): string {
  const cut = text.length > PLAIN_LENGTH ? `${text.slice(0, PLAIN_LENGTH).replace(/\p{Cs}$/u, '')}…` : text;
  return cut.replace(/[\\*_~`|<>@#:[\]]/g, '\\$&');
}

function newsOf(entry: EntryView, event: SessionEvent): string[] {
  if (isRoll(entry)) {
    const { visibility, faces, summary, details } = entry;
    const shown = faces?.length && faces.length <= FACES_SHOWN ? ` \`${faces.join(' ')}\`` : '';
    const roll = visibility === 'PUBLIC' ? [`🎲 ${plain(summary)}${shown}`] : [];
    // A roll that the clock waited for carries it on, and ends with the same summary each time.
    const advanced = event.roll?.check?.purpose === PURPOSES.advance && !entry.revision;
    return [...roll, ...(advanced ? daysIn(details.slice(0, -1), event) : [])];
  }
  if (entry.kind === 'JOURNEY' && entry.summary)
    return [`🧭 ${plain(entry.summary)}`, ...daysIn(entry.details, event)];
  if ('environment' in entry && entry.environment)
    return [`⛅ Weather: ${describeEnvironment(entry.environment)}`];
  return event.command === 'addWebhook' ? [`🔗 ${plain(entry.summary)}`] : [];
}

/** The road and the weather. The rest of an advance is each character's tests, which would flood a channel. */
function daysIn(details: string[], { facts }: SessionEvent): string[] {
  const general = new Set(
    oldLine
      .among(facts)
      .filter(({ characterIds }) => characterIds.length === 0)
      .map(({ text }) => text),
  );
  return details.filter((line) => general.has(line)).map((line) => `🧭 ${plain(line)}`);
}

function turnsBegunBy({ changes, kind }: SessionEvent): string[] {
  const activeIn = (value: unknown): string[] => {
    const order = Array.isArray(value) ? (value as Turns['order']) : (value as Turns | null)?.order;
    return order?.find(({ active, gm }) => active && !gm)?.characterIds ?? [];
  };
  const change = changes.find(({ path }) => ['turns', 'turns,order'].includes(path.join()));
  return kind === 'TURN' && change
    ? activeIn(change.after).filter((id) => !activeIn(change.before).includes(id))
    : [];
}

function pingsOf(event: SessionEvent, sight: Sight): Line[] {
  const { state } = sight;
  if (state.pings.length === 0) return [];
  const opened = event.changes.filter(addsRecord).map(({ path }) => path[1]);
  const requests = sight
    .viewPart('requests')
    .filter((request) => !seeksPermission(request) && opened.includes(request.id));
  const calls = [
    ...requests.flatMap(({ waitingFor, title }) =>
      waitingFor.map((id) => ({ id, why: ` is asked for ${title}` })),
    ),
    ...turnsBegunBy(event).map((id) => ({ id, why: ' has the turn' })),
  ];
  const characters = calls.length > 0 ? sight.viewPart('characters') : [];
  return calls.flatMap(({ id, why }) => {
    const character = characters.find((each) => each.id === id);
    const userId = state.pings.find(
      (ping) => ping.id === (character?.borrowerId ?? character?.ownerId),
    )?.discordUserId;
    return character && userId ? [{ userId, text: `🔔 <@${userId}> ${plain(character.name + why)}` }] : [];
  });
}

/** As few messages as hold these events' news, since Discord lets a webhook send only a few a second. */
export function discordMessages(
  registry: Registry,
  events: readonly SessionEvent[],
  state: SessionState,
): DiscordMessage[] {
  const sight = new Sight(registry, state, SPECTATOR_VIEWER);
  const messages: DiscordMessage[] = [];
  for (const event of events) {
    const entry = entryFor(event, sight, { patched: false });
    const lines: Line[] = entry
      ? [...newsOf(entry, event).map((text) => ({ text })), ...pingsOf(event, sight)]
      : [];
    for (const { text, userId } of lines) {
      let message = messages.at(-1);
      if (message && message.content.length + text.length < MESSAGE_LENGTH) message.content += `\n${text}`;
      else messages.push((message = { upTo: event.seq - 1, content: text, userIds: [] }));
      if (userId && !message.userIds.includes(userId)) message.userIds.push(userId);
    }
    const last = messages.at(-1);
    if (last) last.upTo = event.seq;
  }
  return messages;
}
