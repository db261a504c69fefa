import type { EntryKind } from '../../basics/entry-kinds.ts';
import { plural } from '../../basics/text.ts';
import type { EntryView } from '../../engine/entry.ts';
import { advanceSummary, isCheck, isRoll, undoneIn } from '../rolls/entries.ts';
import type { RollEntry } from '../rolls/entry-schema.ts';
import { succeeded } from '../rolls/success.ts';

const STORY_KINDS: readonly EntryKind[] = ['SCENE', 'ENVIRONMENT', 'JOURNEY', 'CONDITION'];
const MOST_LINES = 40;

const isWeather = (entry?: EntryView): boolean => entry?.__typename === 'EnvironmentChange';

function section(heading: string, lines: readonly string[]): string[] {
  if (lines.length === 0) return [];
  const earlier =
    lines.length > MOST_LINES ? [`(${plural(lines.length - MOST_LINES, 'earlier line')} left out)`] : [];
  return ['', heading, ...[...earlier, ...lines.slice(-MOST_LINES)].map((line) => `- ${line}`)];
}

function storyOf({ kind, threadSeq, summary, details }: EntryView): string[] {
  const fought = kind === 'TURN' || kind === 'CHARACTER';
  const told = fought ? isTurningPoint(summary) : STORY_KINDS.includes(kind) && threadSeq === null && summary;
  return [...(told ? [summary] : []), ...details.filter(isTurningPoint)];
}

/** An advance that waited for rolls is told by what it came to, and not by its first step. */
function withWholeAdvances(entries: readonly EntryView[]): EntryView[] {
  const steps = entries.filter(({ threadSeq }) => threadSeq !== null);
  return entries.map((entry) => {
    const summary =
      entry.kind === 'JOURNEY' && advanceSummary(steps.filter(({ threadSeq }) => threadSeq === entry.seq));
    return summary ? { ...entry, summary } : entry;
  });
}

function tallies(rolls: readonly RollEntry[]): string[] {
  const byRoller = new Map<string, { rolls: number; checks: number; passed: number }>();
  for (const roll of rolls) {
    // Initiative has nothing to pass or fail.
    const verdict = isCheck(roll) && roll.check?.difficulty !== '' ? roll.verdict : null;
    const name = (isCheck(roll) && roll.characterName) || roll.rollerName;
    const tally = byRoller.get(name) ?? { rolls: 0, checks: 0, passed: 0 };
    byRoller.set(name, {
      rolls: tally.rolls + 1,
      checks: tally.checks + (verdict ? 1 : 0),
      passed: tally.passed + (succeeded(verdict) ? 1 : 0),
    });
  }
  return [...byRoller].map(
    ([name, { rolls, checks, passed }]) =>
      `${name}: ${plural(rolls, 'roll')}${checks ? `, ${passed} of ${plural(checks, 'check')} passed` : ''}`,
  );
}

/** An evening's entries as plain text to paste. What was undone is left out, and a roll counts as last judged. */
export function makeRecap(title: string, entries: readonly EntryView[]): string {
  const undone = undoneIn(entries);
  const latest = new Map(entries.filter(isRoll).map((roll) => [roll.firstSeq, roll]));
  const rolls = [...latest.values()];
  const isOverturned = (entry: EntryView) => {
    const now = isRoll(entry) ? latest.get(entry.firstSeq) : undefined;
    return now && isCheck(now) && isCheck(entry) && succeeded(now.verdict) !== succeeded(entry.verdict);
  };
  const standing = entries.filter(
    (entry) => !undone.has(entry.seq) && !undone.has(entry.threadSeq ?? entry.seq) && !isOverturned(entry),
  );
  const story = withWholeAdvances(standing)
    // Weather is set a tap at a time, and only what it came to was played in.
    .filter((entry, place, all) => !(isWeather(entry) && isWeather(all[place + 1])))
    .flatMap(storyOf);
  const memorable = rolls.filter(isCheck).filter(({ verdict }) => {
    const tone = verdict?.outcome.tone;
    return tone === 'TRIUMPH' || tone === 'DISASTER';
  });
  const body = [
    ...section('What happened', story),
    ...section(
      'Rolls to remember',
      memorable.map(({ summary }) => summary),
    ),
    ...section('At the dice', tallies(rolls)),
  ];
  return [title, ...(body.length > 0 ? body : ['', 'Nothing was logged.'])].join('\n');
}

// TEMPORARY
const isTurningPoint = (line: string): boolean =>
  /^Turns begin: [\w ]+$| is (defeated|dead|dying)$/i.test(line);
