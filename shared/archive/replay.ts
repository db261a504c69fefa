// Rebuilds a session from an archive's lines, trusting none of them.
import type { z } from 'zod';
import { readInput } from '../basics/fields.ts';
import { isObject, readJson } from '../basics/json.ts';
import { LIMITS } from '../basics/limits.ts';
import { refuse } from '../basics/refusal.ts';
import { figure, plural } from '../basics/text.ts';
import { FORMAT_VERSION, type SessionEvent } from '../engine/event.ts';
import type { Game } from '../engine/game.ts';
import { breachOf } from '../engine/invariants.ts';
import { diffStates } from '../engine/onlookers.ts';
import type { Seat } from '../engine/seat.ts';
import type { SessionState } from '../engine/state.ts';
import { isGm } from '../engine/viewer.ts';
import { registry } from '../registry.ts';
import { emptyState, gameOf } from '../session.ts';
import { changedState } from './changed-state.ts';
import { ARCHIVE_FORMAT, archiveHeading, blank, type ArchiveHeading } from './format.ts';
import { TRANSFER_LIMITS } from './limits.ts';
import { OldArchive } from './old-archive.ts';
import { LAST_TABLE, orUnshowable, requireReadableEntry, requireReadableTable } from './readable.ts';
import { archivedChanges, eventSchema, outlinedChanges, partSchemas } from './schemas.ts';

/** The audience of a blank. No viewer has it. */
const NOBODY = 'nobody';
const MEASURE_EVERY = TRANSFER_LIMITS.stateCharacters / 4;

const bad = (message: string): never => refuse('BAD_USER_INPUT', message);
const overLimit = (message: string): never => refuse('LIMIT_EXCEEDED', message);

const nestsDeeper = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((each) => nestsDeeper(each, levels - 1)));

export const isArchiveHeading = (line: string): boolean =>
  new RegExp(`^\\s*\\{.*"format"\\s*:\\s*"${ARCHIVE_FORMAT}"`).test(line.slice(0, 2000));

function readHeading(line: string): ArchiveHeading {
  if (!isArchiveHeading(line))
    bad('This is not a session archive. Choose the .jsonl file that a GM downloaded, with one entry a line.');
  const heading = readJson(line, 'It');
  if (isObject(heading) && Number(heading.version) > FORMAT_VERSION)
    bad(`A newer release of Fairweather wrote this archive. The host must upgrade this server to open it.`);
  const read = readInput(archiveHeading, heading);
  if (read.entries >= LIMITS.entries)
    overLimit(`A session holds at most ${LIMITS.entries} entries, its import included.`);
  return read;
}

export class Replay {
  readonly heading: ArchiveHeading;
  readonly game: Game;
  state: SessionState;
  readonly #event: z.ZodType<SessionEvent>;
  readonly #parts: Map<string, z.ZodType>;
  readonly #old: OldArchive | null;
  #lastAt = 0;
  #unmeasured = 0;
  #inStretch = 0;

  constructor(firstLine: string) {
    this.heading = readHeading(firstLine);
    this.game = gameOf(this.heading);
    this.state = emptyState('', this.game.id);
    this.#event = eventSchema(this.game);
    this.#parts = partSchemas(this.game);
    this.#old = this.heading.version < FORMAT_VERSION ? new OldArchive(this.game.id) : null;
  }

  /** Gives the line's events as they are to be stored. An old archive's last line brings the checkpoint with it. */
  take(line: string): SessionEvent[] {
    const { lineValues } = TRANSFER_LIMITS;
    if (line.length > lineValues && line.split(',', lineValues + 1).length > lineValues)
      overLimit(`A line can have ${figure(lineValues)} values at most.`);
    const event = this.#readEvent(readJson(line, 'It'));
    const { seq, threadSeq, undoes, roll } = event;
    const due = this.state.seq + 1;
    if (due > this.heading.entries)
      bad(`The heading counts ${this.heading.entries} entries, and there are more.`);
    if (seq !== due) bad(`Entry ${due} is due here, but this is entry ${seq}.`);
    if (Math.max(threadSeq ?? 0, undoes ?? 0) >= seq || (roll && (roll.firstSeq < 1 || roll.firstSeq > seq)))
      bad('It refers to an entry that does not come before it.');
    this.#weigh(line, event);
    this.#lastAt = event.at;
    const checkpoint = (seq === this.heading.entries && this.#old?.checkpoint(event.at)) || [];
    const events = [event, ...checkpoint].map((each) => this.#apply(each));
    for (const each of events) requireReadableEntry(each, this.state);
    if (event.changes.length > 0 || this.#old) this.#unmeasured += line.length;
    if (this.#unmeasured >= MEASURE_EVERY) this.#measure();
    return events;
  }

  /** Checks that the archive was whole, and gives the seat that its importer takes. */
  finish(): Seat {
    const { state, heading } = this;
    if (state.seq < heading.entries) {
      const count = plural(heading.entries, 'entry', 'entries');
      bad(`The archive is cut short: it ends after ${state.seq} of its ${count}. Download it again.`);
    }
    this.#measure();
    const gms = state.seats.filter((seat) => isGm(seat) && !seat.api && !seat.readOnly);
    const gm = gms.find(({ id }) => id === heading.seatId) ?? gms[0] ?? bad('The archive has no GM.');
    if (state.houseRules === null) bad('The archive has no house rules, which its first entry sets.');
    // Once, since a checkpoint's entries hold a table only together. Undoing an earlier entry is checked like any command.
    const breach = orUnshowable(LAST_TABLE, () => breachOf(registry, emptyState('', state.game), state));
    if (breach) bad(`${LAST_TABLE} can't be played: ${breach.problem}.`);
    requireReadableTable(state);
    return gm;
  }

  #readEvent(json: unknown): SessionEvent {
    if (!isObject(json)) return bad('It is not an entry.');
    if (nestsDeeper(json, TRANSFER_LIMITS.lineDepth))
      overLimit(`A line can nest its values ${TRANSFER_LIMITS.lineDepth} deep at most.`);
    const entry = json.blank ? this.#filled(json) : json;
    return readInput(
      this.#event,
      this.#old?.take(entry, readInput(archivedChanges, entry.changes, 'changes')) ?? entry,
    );
  }

  #filled(json: unknown): Record<string, unknown> {
    const { seq, changes } = readInput(blank, json);
    return {
      ...{ seq, changes, at: this.#lastAt, kind: 'SETTINGS', command: 'blank', audience: NOBODY },
      ...{ seatId: null, seatName: '', threadSeq: null, facts: [], lines: [], undoable: false },
    };
  }

  #apply(event: SessionEvent): SessionEvent {
    const { seq, changes, beforeUpgrade } = event;
    const before = this.state;
    const after = beforeUpgrade || changes.length === 0 ? before : changedState(before, changes, this.#parts);
    this.state = { ...after, seq };
    if (beforeUpgrade)
      return { ...event, undoable: false, changes: readInput(outlinedChanges, changes, 'changes') };
    // Worked out afresh, so that undo can only restore values that passed their schemas, and patches keep secrets.
    return { ...event, changes: orUnshowable('What it changes', () => diffStates(registry, before, after)) };
  }

  #weigh(line: string, { changes: _changes, ...told }: SessionEvent): void {
    const { toldCharacters, stretch } = TRANSFER_LIMITS;
    if (line.length > toldCharacters && JSON.stringify(told).length > toldCharacters)
      overLimit(`An entry's text and dice can take ${figure(toldCharacters)} characters at most.`);
    this.#inStretch = (told.seq % stretch.entries === 1 ? 0 : this.#inStretch) + line.length;
    if (this.#inStretch > stretch.characters)
      overLimit(
        `${stretch.entries} entries in a row can take ${figure(stretch.characters)} characters at most.`,
      );
  }

  #measure(): void {
    this.#unmeasured = 0;
    const limit = TRANSFER_LIMITS.stateCharacters;
    if (JSON.stringify(this.#old?.state ?? this.state).length > limit)
      overLimit(`A table's characters, notes and scenes take ${figure(limit)} characters at most.`);
  }
}
