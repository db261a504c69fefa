// Format 1 stored sentences. Its releases will never write another wording, so these patterns can't go stale.
import type { Fact } from '../engine/fact.ts';
import { said } from '../features/chat/facts.ts';
import { oldLine } from '../features/legacy/facts.ts';
import { backupRestored, sessionImported } from '../features/transfer/facts.ts';
import type { OldEvent, OldLine } from './format-1.ts';

const TURNING_POINT = /^Turns begin: [\w ]{1,40}$| is (defeated|dead|dying)$/i;
const ADVANCE_SO_FAR = /^Day \d+, [\d:]+, [\w ,]{1,40} later\.( |$)/;

/** The first line of an import's entry. A restored backup has other words. */
export const OLD_IMPORT_LINE = 'The session is imported from an archive';
export const OLD_IMPORT_COMMAND = 'importSession';

/** The commands whose first line has a fact of its own, with the same words. */
const OPENING_FACTS = new Map([
  [OLD_IMPORT_COMMAND, sessionImported],
  ['restartDice', backupRestored],
]);

function roleOf({ text, characterIds }: OldLine) {
  if (characterIds.length === 0 && ADVANCE_SO_FAR.test(text)) return 'ADVANCE_SO_FAR';
  return TURNING_POINT.test(text) ? 'TURNING_POINT' : null;
}

const factOf = (line: OldLine): Fact => ({
  ...oldLine.make({ ...line, tells: roleOf(line) }),
  ...(line.gmOnly && { veil: 'HIDDEN' }),
});

export function factsOf({ command, lines, chat }: OldEvent): Fact[] {
  if (chat !== undefined) return [said.make({ text: chat })];
  const opening = OPENING_FACTS.get(command);
  return opening ? [opening.make({}), ...lines.slice(1).map(factOf)] : lines.map(factOf);
}
