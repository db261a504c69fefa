// The log as a page to read. It may be passed around, so it marks whatever the rest of the table didn't see.
import { exportedEntry } from '../../shared/archive/log-file.ts';
import type { EntryView } from '../../shared/engine/entry.ts';
import type { SessionEvent } from '../../shared/engine/event.ts';
import { SPECTATOR_VIEWER, type Viewer } from '../../shared/engine/viewer.ts';
import {
  accountOf,
  isAdvanceStep,
  isWholeAdvance,
  oldLinesOf,
} from '../../shared/features/journey/account.ts';
import { isRoll } from '../../shared/features/rolls/entries.ts';
import { gameOf } from '../../shared/session.ts';
import type { Seated } from '../service/room.ts';
import type { Writer } from './formats.ts';
import type { LookAhead } from './look-ahead.ts';

/** Text that no Markdown renderer reads as markup, HTML, a link or a block of its own. */
const plain = (text: string): string =>
  text
    .replace(/[\\`*_[\]<>&#|~$]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/^(\d*)([-+.)=])/, '$1\\$2')
    .replace(/\s*[\r\n]\s*/g, ' ');

function headline(entry: EntryView): string {
  const faces = isRoll(entry) && entry.dice?.length ? entry.dice : null;
  const dice = faces?.map(({ value, kept }) => (kept ? value : `~~${value}~~`)).join(', ');
  return `${plain(entry.summary)}${dice ? ` (dice: ${dice})` : ''}`;
}

function detailsOf(entry: EntryView): string[] {
  const reasons = entry.__typename === 'CheckRoll' ? (entry.check?.adjustments ?? []) : [];
  return [
    ...reasons.map(({ source, effect, waived }) => `${source}: ${effect}${waived ? ' (waived)' : ''}`),
    ...entry.details,
  ];
}

/** `open` is the same entry as a spectator gets it. */
function markOf(entry: EntryView, open: EntryView | null): string {
  if (open && headline(open) === headline(entry)) return '';
  if (isRoll(entry) && entry.visibility !== 'PUBLIC') return `*[${entry.visibility.toLowerCase()}]* `;
  return open && isRoll(open) ? '*[partly hidden]* ' : '*[hidden]* ';
}

/** One item of the list, before it is escaped and marked. */
interface Item {
  entry: EntryView;
  /** The same as a spectator gets it. */
  open: EntryView | null;
  undone: boolean;
}

function write({ entry, open, undone }: Item): string {
  const known = new Set(open ? [open.summary, ...detailsOf(open)] : []);
  const line = undone ? `~~${headline(entry)}~~ (undone)` : headline(entry);
  return [
    `- **${entry.at.slice(11, 16)}** ${markOf(entry, open)}${line}\n`,
    ...detailsOf(entry).map((detail) => `  - ${known.has(detail) ? '' : '*[hidden]* '}${plain(detail)}\n`),
  ].join('');
}

/** Whether it is a part of an advance that waited for rolls. One from before typed facts can't be summed up. */
const isPartOfAdvance = (entry: EntryView): boolean =>
  isAdvanceStep(entry) && !isWholeAdvance(entry) && oldLinesOf(entry).length === 0;

export async function markdown({ state, viewer }: Seated, ahead: LookAhead): Promise<Writer> {
  const undone = await ahead.undone();
  /** The account of each advance whose last entry is still to come, by the `seq` of its first. */
  const accounts = new Map<number, Item>();
  let lastDay = '';

  /** An advance as one entry in the place of its last, as `reader` knows it. */
  function summedUp(thread: SessionEvent[], reader: Viewer): EntryView | null {
    const parts = thread
      .flatMap((event) => exportedEntry(event, state, reader) ?? [])
      .filter(isPartOfAdvance);
    const last = parts.at(-1);
    if (!last) return null;
    const { summary, road, travellers } = accountOf(parts, gameOf(state), state.characters);
    const details = [...road, ...travellers.flatMap(({ lines }) => lines)];
    return { ...last, __typename: 'TableChange', summary, details, addedIds: [], undoes: null } as EntryView;
  }

  async function accountFor(threadSeq: number): Promise<Item | undefined> {
    if (!accounts.has(threadSeq)) {
      const thread = await ahead.thread(threadSeq);
      const [entry, open] = [summedUp(thread, viewer), summedUp(thread, SPECTATOR_VIEWER)];
      if (entry) accounts.set(threadSeq, { entry, open, undone: undone.has(threadSeq) });
    }
    return accounts.get(threadSeq);
  }

  async function itemsFor(event: SessionEvent): Promise<Item[]> {
    const entry = exportedEntry(event, state, viewer);
    if (!entry) return [];
    const open = exportedEntry(event, state, SPECTATOR_VIEWER);
    const threadSeq = entry.threadSeq ?? entry.seq;
    const account = isPartOfAdvance(entry) && (await accountFor(threadSeq));
    if (!account) {
      // An advance is undone as a whole, through the entry that began it. Dice are never undone.
      const isUndone = undone.has(entry.seq) || (isAdvanceStep(entry) && undone.has(threadSeq));
      return [{ entry, open, undone: isUndone && !isRoll(entry) }];
    }
    // The account tells what followed from a roll, so the roll doesn't.
    const roll = { entry: { ...entry, details: [] }, open, undone: false };
    const isLast = account.entry.seq === entry.seq;
    if (isLast) accounts.delete(threadSeq);
    return [...(isRoll(entry) ? [roll] : []), ...(isLast ? [account] : [])];
  }

  function headed(item: Item): string {
    const day = item.entry.at.slice(0, 10);
    const heading = day === lastDay ? '' : `\n## ${day}\n\n`;
    lastDay = day;
    return heading + write(item);
  }

  return {
    start:
      `# ${plain(state.name)}\n\nThe log as ${plain(viewer.name)} sees it. Times are in UTC. ` +
      'A word in brackets marks what not everyone saw.\n',
    async write(events) {
      const items: Item[] = [];
      for (const event of events) items.push(...(await itemsFor(event)));
      return items.map(headed).join('');
    },
  };
}
