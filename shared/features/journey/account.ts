// Reading an advance of the clock from a viewer's entries. One that waited for rolls has several.
import type { EntryView } from '../../engine/entry.ts';
import type { FactView } from '../../engine/fact.ts';
import { describeEnvironment } from '../weather/reach.ts';
import type { Environment } from '../weather/schema.ts';
import type { Told } from './account-params.ts';
import { describeAdvance, type Wording } from './account-words.ts';
import { addedUp, summingOf, sumUp, travellerOf } from './sum-up.ts';

export interface Account {
  /** What the whole advance has come to so far. */
  summary: string;
  /** The road and the weather. */
  road: string[];
  travellers: { id: string; lines: string[] }[];
  /** Whether there are tests to ask for. */
  tested: boolean;
}

const isOld = ({ type }: FactView): boolean => type === 'oldLine';

const isProgress = (fact: FactView): fact is FactView & Told<'clockAdvanced'> =>
  fact.type === 'clockAdvanced';

const sumsUp = (fact: FactView): boolean =>
  isProgress(fact) || (isOld(fact) && fact.told === 'RUNNING_TOTAL');

/** Whether it moved the clock: a GM's order, or a roll that the clock was waiting for and has applied. */
export const isAdvanceStep = ({ facts }: Pick<EntryView, 'facts'>): boolean => facts.some(sumsUp);

/** Whether it is known to be an advance's only entry, since the clock never stopped for rolls. */
export const isWholeAdvance = ({ facts, threadSeq }: Pick<EntryView, 'facts' | 'threadSeq'>): boolean =>
  threadSeq === null && facts.some((fact) => fact.type === 'clockAdvanced' && fact.interruption !== 'ROLLS');

/** The lines of an entry from before typed facts, which no account can sum up. */
export const oldLinesOf = ({ facts }: Pick<EntryView, 'facts'>): string[] =>
  facts.filter(isOld).flatMap(({ lines }) => lines);

/** The last summing up, with the dead of the whole advance. */
function headlines(facts: readonly FactView[]): string[] {
  const last = facts.findLast(sumsUp);
  if (!last || !isProgress(last)) return last?.lines ?? [];
  return describeAdvance({ ...last, dead: facts.filter(isProgress).flatMap(({ dead }) => dead) });
}

function linesOf(fact: FactView, wording: Wording): string[] {
  // An account also tells of the weather along the way, so it must say that this is how it ended.
  if (fact.type === 'weatherChanged')
    return [`Weather now: ${describeEnvironment(fact.environment as Environment)}`];
  return [summingOf(fact)?.words(fact, wording) ?? fact.lines].flat();
}

/** Takes one entry or a whole thread, oldest first. Travellers are told in the order of `characters`. */
export function accountOf(
  entries: readonly Pick<EntryView, 'facts'>[],
  game: Wording['game'],
  characters: readonly { id: string }[],
): Account {
  const all = entries.flatMap(({ facts }) => facts);
  const [summary = '', ...weather] = headlines(all);
  const told = sumUp(
    all.filter((fact) => !isOld(fact) && !sumsUp(fact)),
    characters,
  )
    .map((fact) => ({ id: travellerOf(fact), lines: linesOf(fact, { game }) }))
    .filter(({ lines }) => lines.length > 0);
  return {
    summary,
    road: [...weather, ...told.flatMap(({ id, lines }) => (id === undefined ? lines : []))],
    travellers: addedUp(
      told.flatMap(({ id, lines }) => (id === undefined ? [] : { id, lines })),
      ({ id }) => id,
      ({ id, lines }, later) => ({ id, lines: [...lines, ...later.lines] }),
    ),
    tested: all.some(({ type }) => type === 'testsMade'),
  };
}
