// The log as a page to read. It may be passed around, so it marks whatever the rest of the table didn't see.
import { exportedEntry } from '../../shared/archive/log-file.ts';
import type { EntryView } from '../../shared/engine/entry.ts';
import type { SessionEvent } from '../../shared/engine/event.ts';
import { SPECTATOR_VIEWER } from '../../shared/engine/viewer.ts';
import { isRoll } from '../../shared/features/rolls/entries.ts';
import type { Seated } from '../service/room.ts';
import type { Writer } from './formats.ts';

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

function item(entry: EntryView, open: EntryView | null): string {
  const known = new Set(open ? [open.summary, ...detailsOf(open)] : []);
  return [
    `- **${entry.at.slice(11, 16)}** ${markOf(entry, open)}${headline(entry)}\n`,
    ...detailsOf(entry).map((detail) => `  - ${known.has(detail) ? '' : '*[hidden]* '}${plain(detail)}\n`),
  ].join('');
}

export function markdown({ state, viewer }: Seated): Writer {
  let lastDay = '';
  function headed(event: SessionEvent): string {
    const entry = exportedEntry(event, state, viewer);
    if (!entry) return '';
    const day = entry.at.slice(0, 10);
    const heading = day === lastDay ? '' : `\n## ${day}\n\n`;
    lastDay = day;
    return heading + item(entry, exportedEntry(event, state, SPECTATOR_VIEWER));
  }
  return {
    start:
      `# ${plain(state.name)}\n\nThe log as ${plain(viewer.name)} sees it. Times are in UTC. ` +
      'A word in brackets marks what not everyone saw.\n',
    write: (events) => events.map(headed).join(''),
  };
}
