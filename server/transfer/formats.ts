// The files that a session can be downloaded as.
import { stringify, type Options } from 'csv-stringify/sync';
import { archived, headingOf } from '../../shared/archive/format.ts';
import { exportedEntry, LOG_FORMAT, type ExportedEntry } from '../../shared/archive/log-file.ts';
import { FORMAT_VERSION, type SessionEvent } from '../../shared/engine/event.ts';
import { isGm, type Viewer } from '../../shared/engine/viewer.ts';
import { isRoll } from '../../shared/features/rolls/entries.ts';
import type { Seated } from '../service/room.ts';
import type { LookAhead } from './look-ahead.ts';
import { markdown } from './markdown.ts';

/** Writes one file, a stretch of the log at a time. */
export interface Writer {
  start: string;
  write(events: SessionEvent[]): string | Promise<string>;
  end?: string;
}

export interface Format {
  code: string;
  path: string;
  extension: string;
  mediaType: string;
  gmOnly?: true;
  writer(seated: Seated, ahead: LookAhead): Writer | Promise<Writer>;
}

const entriesOf = (events: SessionEvent[], { state, viewer }: Seated): ExportedEntry[] =>
  events.flatMap((event) => exportedEntry(event, state, viewer) ?? []);

const CSV_OPTIONS: Options = {
  columns:
    'seq at kind seat summary details visibility character roll label faces total difficulty outcome'.split(
      ' ',
    ),
  record_delimiter: 'windows',
  quoted_match: /[\r\n;\t]/,
};

/** A spreadsheet runs a cell that starts like a formula. Numbers are left alone, so that -1 stays a number. */
const inert = (cell: unknown): unknown =>
  typeof cell === 'string' && /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) ? `'${cell}` : cell;

function csvRow(entry: ExportedEntry): unknown[] {
  const roll = isRoll(entry) ? entry : null;
  const checked = entry.__typename === 'CheckRoll' ? entry : null;
  return [
    ...[entry.seq, entry.at, entry.kind, entry.seatName, entry.summary, entry.details.join('\n')],
    ...[roll?.visibility, checked?.characterName, roll?.expression, roll?.label, roll?.faces?.join(' ')],
    ...[roll?.total, checked?.check?.difficulty, checked?.verdict?.outcome.name],
  ].map(inert);
}

const csv = (seated: Seated): Writer => ({
  // Without the byte order mark, Excel misreads every letter outside ASCII.
  start: stringify([], { ...CSV_OPTIONS, header: true, bom: true }),
  write: (events) => stringify(entriesOf(events, seated).map(csvRow), CSV_OPTIONS),
});

function json(seated: Seated): Writer {
  const { state, viewer } = seated;
  const heading = { format: LOG_FORMAT, version: FORMAT_VERSION, name: state.name, game: state.game };
  let count = 0;
  return {
    start: `${JSON.stringify({ ...heading, seenBy: viewer.name, seq: state.seq }).slice(0, -1)},"entries":[`,
    write: (events) =>
      entriesOf(events, seated)
        .map(({ patch: _patch, ...entry }) => `${count++ ? ',' : ''}\n${JSON.stringify(entry)}`)
        .join(''),
    end: '\n]}\n',
  };
}

const archive = ({ state, viewer }: Seated): Writer => ({
  start: `${JSON.stringify(headingOf(state, viewer))}\n`,
  write: (events) => events.map((event) => `${JSON.stringify(archived(event, viewer))}\n`).join(''),
});

export const FORMATS: readonly Format[] = [
  { code: 'MARKDOWN', path: '/export/log.md', extension: 'md', mediaType: 'text/markdown', writer: markdown },
  { code: 'CSV', path: '/export/log.csv', extension: 'csv', mediaType: 'text/csv', writer: csv },
  { code: 'JSON', path: '/export/log.json', extension: 'json', mediaType: 'application/json', writer: json },
  {
    code: 'ARCHIVE',
    path: '/export/archive.jsonl',
    extension: 'fairweather.jsonl',
    mediaType: 'application/jsonl',
    gmOnly: true,
    writer: archive,
  },
];

export const mayDownload = (viewer: Viewer, { gmOnly }: Format): boolean => !gmOnly || isGm(viewer);
