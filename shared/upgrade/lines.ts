// Format 1 stored sentences. Its releases will never write another wording, so these patterns can't go stale.
import type { Fact } from '../engine/fact.ts';
import type { StoryRole } from '../engine/retelling.ts';
import { said } from '../features/chat/facts.ts';
import { oldLine } from '../features/legacy/facts.ts';
import { backupRestored, sessionImported } from '../features/transfer/facts.ts';
import type { OldEvent, OldLine } from './format-1.ts';

const TURNING_POINT = /^Turns begin: [\w ]{1,40}$| is (defeated|dead|dying)$/i;
const ADVANCE_SO_FAR = /^Day \d+, [\d:]+, [\w ,]{1,40} later\.( |$)/;
const NEW_SCENE = 'A new scene: ';
const STORY_KINDS = ['SCENE', 'JOURNEY', 'CONDITION'];

/** The first line of an import's entry. A restored backup has other words. */
export const OLD_IMPORT_LINE = 'The session is imported from an archive';
export const OLD_IMPORT_COMMAND = 'importSession';

/** The commands whose first line has a fact of its own, with the same words. */
const OPENING_FACTS = new Map([
  [OLD_IMPORT_COMMAND, sessionImported],
  ['restartDice', backupRestored],
]);

/** The role of an entry's headline, which is the first line that players saw. */
function headlineRole({ kind, threadSeq }: OldEvent, { text }: OldLine): StoryRole | null {
  if (threadSeq !== null) return null;
  if (kind === 'ENVIRONMENT') return 'BACKDROP';
  if (kind === 'SCENE' && text.startsWith(NEW_SCENE)) return 'HEADING';
  return STORY_KINDS.includes(kind) ? 'EVENT' : null;
}

function roleOf(event: OldEvent, line: OldLine, isHeadline: boolean): StoryRole | null {
  if (line.characterIds.length === 0 && ADVANCE_SO_FAR.test(line.text)) return 'RUNNING_TOTAL';
  return (isHeadline && headlineRole(event, line)) || (TURNING_POINT.test(line.text) ? 'EVENT' : null);
}

export function factsOf(event: OldEvent): Fact[] {
  const { command, lines, chat } = event;
  if (chat !== undefined) return [said.make({ text: chat })];
  const headline = lines.find(({ gmOnly }) => !gmOnly);
  const facts = lines.map((line): Fact => ({
    ...oldLine.make({ ...line, told: roleOf(event, line, line === headline) }),
    ...(line.gmOnly && { veil: 'HIDDEN' }),
  }));
  const opening = OPENING_FACTS.get(command);
  return opening ? [opening.make({}), ...facts.slice(1)] : facts;
}
