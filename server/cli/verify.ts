import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { megabytes, TRANSFER_LIMITS } from '../../shared/archive/limits.ts';
import { LOG_FORMAT, logFile, loggedRoll } from '../../shared/archive/log-file.ts';
import { isArchiveHeading } from '../../shared/archive/replay.ts';
import { readInput } from '../../shared/basics/fields.ts';
import { isObject, readJson } from '../../shared/basics/json.ts';
import { messageOf, Refusal } from '../../shared/basics/refusal.ts';
import { cleanLine, plural } from '../../shared/basics/text.ts';
import { GM_VIEWER } from '../../shared/engine/viewer.ts';
import { Audit, type AuditReport } from '../../shared/features/fairness/audit.ts';
import { isRoll } from '../../shared/features/rolls/entries.ts';
import { gameOf, viewEntry } from '../../shared/session.ts';
import { oldLoggedFacts } from '../../shared/upgrade/log-file.ts';
import { upgradeLoggedRoll } from '../../shared/upgrade/logged-roll.ts';
import { HostProblem } from '../problem.ts';
import { readArchive } from '../transfer/read-archive.ts';

const COUNTED: Record<keyof AuditReport['counts'], string> = {
  VERIFIED: 'verified',
  IMPORTED: 'from before the import, vouched for only by the importer',
  FAILED: 'FAILED',
  UNPROVEN: "without the roller's randomness, which proves nothing",
  REAL_DICE: 'entered from real dice',
  HIDDEN: 'with faces that this file does not show',
  NO_DICE: 'decided without dice',
};

async function auditArchive(file: string): Promise<AuditReport> {
  let audit: Audit | undefined;
  const replay = await readArchive(createReadStream(file), {
    take(event, { game, state }) {
      audit ??= new Audit(game);
      audit.follow(event.seq, event.facts);
      const roller = { ...GM_VIEWER, key: event.roll?.rollerKey ?? '' };
      const entry = viewEntry(event, state, roller, { patched: false });
      if (entry && isRoll(entry)) audit.add(entry);
    },
  });
  replay.finish();
  return (audit ?? new Audit(replay.game)).report();
}

async function auditLog(file: string): Promise<AuditReport> {
  if ((await stat(file)).size > TRANSFER_LIMITS.logFileBytes)
    throw new HostProblem(
      `A JSON log can be ${megabytes(TRANSFER_LIMITS.logFileBytes)} at most. Verify an archive.`,
    );
  const json = readJson(await readFile(file, 'utf8'), `${file}, which must be a JSON log or an archive,`);
  if (!isObject(json) || json.format !== LOG_FORMAT)
    throw new HostProblem(`${file} is neither a JSON log nor an archive from Fairweather.`);
  const log = readInput(logFile, json);
  const game = gameOf(log);
  const [audit, schema] = [new Audit(game), loggedRoll(game)];
  for (const entry of log.entries) {
    audit.follow(entry.seq, entry.facts ?? oldLoggedFacts(entry));
    try {
      if ('dice' in entry || 'proof' in entry) audit.add(readInput(schema, upgradeLoggedRoll(entry)));
    } catch (error) {
      throw error instanceof Refusal ? new HostProblem(`Entry ${entry.seq}: ${error.message}`) : error;
    }
  }
  return audit.report();
}

function describe({ counts, faults, notes, importSeq }: AuditReport): string[] {
  const clean =
    importSeq === null
      ? 'No faults found.'
      : `No faults found, but the entries before ${importSeq} came from an archive, which its importer could have edited.`;
  return [
    ...Object.entries(COUNTED).flatMap(([standing, words]) => {
      const count = counts[standing as keyof typeof counts];
      return count > 0 || standing === 'VERIFIED' ? [`${plural(count, 'roll')} ${words}`] : [];
    }),
    ...notes.map(({ seq, rollerName, text }) => `Note on entry ${seq}, by ${rollerName}: ${text}`),
    ...faults.map(({ seq, rollerName, text }) => `Fault in entry ${seq}, by ${rollerName}: ${text}`),
    faults.length > 0 ? `${plural(faults.length, 'fault')} found.` : clean,
  ];
}

/** Prints what a JSON log or an archive proves of its dice. A fault makes the exit code 1. */
export async function verify(file: string): Promise<void> {
  const opening = await text(createReadStream(file, { end: 2000 })).catch((error: unknown) => {
    throw new HostProblem(`Can't read ${file} (${messageOf(error)}).`);
  });
  const report = await (isArchiveHeading(opening) ? auditArchive(file) : auditLog(file));
  // Names come from the file, and must not reach a terminal as control codes.
  console.log(describe(report).map(cleanLine).join('\n'));
  if (report.faults.length > 0) process.exitCode = 1;
}
