// What a Discord channel is told. Every word of it comes from a spectator's view.
import { findRecord } from '../../basics/records.ts';
import type { EntryView } from '../../engine/entry.ts';
import type { SessionEvent } from '../../engine/event.ts';
import type { Registry } from '../../engine/registry.ts';
import { isUndoing, withQuoted } from '../../engine/retelling.ts';
import { Sight } from '../../engine/sight.ts';
import type { SessionState } from '../../engine/state.ts';
import { entryFor } from '../../engine/view-entry.ts';
import { SPECTATOR_VIEWER } from '../../engine/viewer.ts';
import { isRoll } from '../rolls/entries.ts';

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

/** Markdown, mentions, emoji codes and links all need one of these. A colon before a space starts nothing. */
function plain(text: string): string {
  const cut = text.length > PLAIN_LENGTH ? `${text.slice(0, PLAIN_LENGTH).replace(/\p{Cs}$/u, '')}…` : text;
  return cut.replace(/[\\*_~`|<>@#[\]]|:(?! )/g, '\\$&');
}

function rollIn(entry: EntryView): Line[] {
  if (!isRoll(entry) || entry.visibility !== 'PUBLIC') return [];
  const { faces, summary } = entry;
  const shown = faces?.length && faces.length <= FACES_SHOWN ? ` \`${faces.join(' ')}\`` : '';
  return [{ text: `🎲 ${plain(summary)}${shown}` }];
}

const newsIn = (entry: EntryView, { registry, game }: Sight): Line[] =>
  withQuoted(registry, entry.facts).flatMap(([fact, { news }]) => {
    if (!news) return [];
    const lines = [news.words?.(fact, { actor: entry.seatName, game }) ?? fact.lines].flat();
    return lines.map((line) => ({ text: `${news.icon} ${plain(line)}` }));
  });

function pingsIn(entry: EntryView, sight: Sight): Line[] {
  const { registry, state } = sight;
  if (state.pings.length === 0) return [];
  const calls = withQuoted(registry, entry.facts).flatMap(([fact, type]) => type.calls?.(fact) ?? []);
  return calls.flatMap(({ character: { id, name }, why }) => {
    const character = findRecord(state.characters, id);
    const seatId =
      character && sight.knowsOf('characters', character) && (character.borrowerId ?? character.ownerId);
    const userId = state.pings.find((ping) => ping.id === seatId)?.discordUserId;
    return userId ? [{ userId, text: `🔔 <@${userId}> ${plain(`${name} ${why}`)}` }] : [];
  });
}

function linesOf(entry: EntryView, sight: Sight): Line[] {
  const news = newsIn(entry, sight);
  // An undoing quotes what it undoes, so it has news only if the channel heard of that.
  if (isUndoing(entry)) return news.length > 0 ? [{ text: `↩️ ${plain(entry.summary)}` }] : [];
  return [...rollIn(entry), ...news, ...pingsIn(entry, sight)];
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
    for (const { text, userId } of entry ? linesOf(entry, sight) : []) {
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
