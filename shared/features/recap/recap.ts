import { plural } from '../../basics/text.ts';
import type { EntryView } from '../../engine/entry.ts';
import { isUndoing } from '../../engine/retelling.ts';
import { isCheck, isRoll, undoneIn } from '../rolls/entries.ts';
import type { RollEntry } from '../rolls/entry-schema.ts';
import { succeeded } from '../rolls/success.ts';
import { memorableRolls, tallies } from './dice.ts';
import { storyOf, type Teller } from './story.ts';

const MOST_LINES = 40;

function section(heading: string, lines: readonly string[]): string[] {
  const earlier =
    lines.length > MOST_LINES ? [`(${plural(lines.length - MOST_LINES, 'earlier line')} left out)`] : [];
  return ['', heading, ...[...earlier, ...lines.slice(-MOST_LINES)].map((line) => `- ${line}`)];
}

const sectionIfAny = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? section(heading, lines) : [];

/** Without what was undone, and without what came of a roll whose success was later reversed. */
function standing(entries: readonly EntryView[], lastJudged: ReadonlyMap<number, RollEntry>): EntryView[] {
  const undone = undoneIn(entries);
  return entries.filter((entry) => {
    if (isUndoing(entry) || undone.has(entry.seq) || undone.has(entry.threadSeq ?? entry.seq)) return false;
    if (!isCheck(entry)) return true;
    const now = lastJudged.get(entry.firstSeq) ?? entry;
    return !isCheck(now) || succeeded(now.verdict) === succeeded(entry.verdict);
  });
}

/** An evening's entries as plain text to paste. */
export function makeRecap(title: string, entries: readonly EntryView[], teller: Teller): string {
  const lastJudged = new Map(entries.filter(isRoll).map((roll) => [roll.firstSeq, roll]));
  const rolls = [...lastJudged.values()];
  const story = storyOf(standing(entries, lastJudged), teller);
  const body = [
    ...story.flatMap(({ heading, lines }) => section(heading ?? 'What happened', lines)),
    ...sectionIfAny('Rolls to remember', memorableRolls(rolls)),
    ...sectionIfAny('At the dice', tallies(rolls)),
  ];
  return [title, ...(body.length > 0 ? body : ['', 'There is nothing to tell.'])].join('\n');
}
