// What must hold of every table, whether a command, an undo or an import made it. Only what changed is looked at.
import type { z } from 'zod';
import { findRecord } from '../basics/records.ts';
import { refuse, type Reason } from '../basics/refusal.ts';
import { capitalised, wordsOf } from '../basics/text.ts';
import type { Game } from './game.ts';
import { isInSight, nameAt, seenAt, type Path } from './places.ts';
import { referencesIn, type References, type Target } from './references.ts';
import type { Registry } from './registry.ts';
import { Sight } from './sight.ts';
import { recordIn, type Collection, type Part, type SessionState } from './state.ts';
import { GM_VIEWER, type Viewer } from './viewer.ts';

/** What is wrong with a table. */
export interface Breach {
  /** CONFLICT, if left out. */
  reason?: Reason;
  /** A clause that can stand alone or follow "because": "a session needs a GM". */
  problem: string;
  /** A sentence that says what to do about it. */
  remedy?: string;
  /** The value that `problem` tells of. Someone who cannot see it is told only that there is a problem. */
  at?: Path;
}

export interface Invariant {
  /** It is checked when one of these has changed. */
  reads: readonly Part[];
  /** It held of `before`, so only what differs needs a look. */
  check(after: SessionState, before: SessionState, game: Game): Breach | undefined;
}

declare module './game.ts' {
  interface Game {
    invariants?: readonly Invariant[];
  }
}

type Records = readonly { id: string }[];

/** The records that are new or not as they were. */
export const changedRecords = <Item extends { id: string }>(
  before: readonly Item[],
  after: readonly Item[],
): Item[] =>
  after.filter((record, place) => record !== before[place] && record !== findRecord<Item>(before, record.id));

const losesRecords = (before: Records, after: Records): boolean =>
  before.some((record, place) => record !== after[place] && !findRecord(after, record.id));

export const hasRecord = (state: SessionState, collection: string, id: string): boolean =>
  recordIn(state, collection, id) !== undefined;

/** One step from a table to the next, as the viewer who took it may be told of it. */
interface Step {
  was: Sight;
  is: Sight;
  changed: readonly Part[];
}

function overLimit({ was, is, changed }: Step): Breach | undefined {
  for (const part of changed as Collection[]) {
    const { limit } = is.registry.part(part);
    if (limit && is.state[part].length > Math.max(limit, was.state[part].length))
      return {
        reason: 'LIMIT_EXCEEDED',
        problem: `a session holds at most ${limit} ${wordsOf(part)}`,
        remedy: 'Remove one first.',
      };
  }
}

function missingFrom(state: SessionState, references: References, value: unknown): Target | undefined {
  let missing: Target | undefined;
  references.rewrite(value, ({ to, whenDeleted }, id) => {
    if (whenDeleted !== 'KEEP' && !hasRecord(state, to, id)) missing ??= [to, id];
    return id;
  });
  return missing;
}

/** A holder is named only to a viewer who could see it point at the record. */
function dangling({ was, is }: Step, holder: Path, references: References, target: Target): Breach {
  const [collection, id] = target;
  if (!hasRecord(was.state, collection, id))
    return {
      problem: `${nameAt(is, holder)} would need one of the ${wordsOf(collection)} that has since been deleted`,
    };
  const inSight = missingFrom(is.state, references, seenAt(was, holder)) !== undefined;
  return { problem: `${inSight ? nameAt(was, holder) : 'something else'} now needs ${nameAt(was, target)}` };
}

function brokenReference(step: Step): Breach | undefined {
  const { registry, game, state: after } = step.is;
  const before = step.was.state;
  const shrunk = (step.changed as Collection[]).filter(
    (part) => registry.part(part).knownTo && losesRecords(before[part], after[part]),
  );
  for (const part of shrunk.length > 0 ? registry.partNames : step.changed) {
    const { schema, knownTo } = registry.part(part);
    const references = referencesIn(knownTo ? (schema as z.ZodArray).element : schema, game);
    if (!references) continue;
    const anyMayDangle = shrunk.some((each) => references.targets.has(each));
    if (!anyMayDangle && before[part] === after[part]) continue;
    const holders = knownTo
      ? changedRecords(anyMayDangle ? [] : (before[part] as Records), after[part] as Records)
      : [after[part]];
    for (const holder of holders) {
      const target = missingFrom(after, references, holder);
      if (target)
        return dangling(step, knownTo ? [part, (holder as Records[0]).id] : [part], references, target);
    }
  }
}

const declared = new WeakMap<Game, Invariant[]>();

function invariantsOf({ registry, game }: Sight): Invariant[] {
  if (!declared.has(game))
    declared.set(
      game,
      [...registry.features, game].flatMap(({ invariants = [] }) => invariants),
    );
  return declared.get(game) ?? [];
}

function brokenInvariant({ was, is, changed }: Step): Breach | undefined {
  for (const { reads, check } of invariantsOf(is)) {
    const breach = changed.some((part) => reads.includes(part)) && check(is.state, was.state, is.game);
    if (!breach) continue;
    const inSight = !breach.at || isInSight(is, breach.at);
    return inSight ? breach : { problem: 'it does not fit the rest of the table', remedy: 'Ask a GM.' };
  }
}

/** What is wrong with `after`, given that nothing was with `before`, in words that the viewer may read. */
export function breachOf(
  registry: Registry,
  before: SessionState,
  after: SessionState,
  viewer: Viewer = GM_VIEWER,
): Breach | undefined {
  if (before === after) return undefined;
  const changed = registry.partNames.filter((part) => before[part] !== after[part]);
  const step = { was: new Sight(registry, before, viewer), is: new Sight(registry, after, viewer), changed };
  return overLimit(step) ?? brokenReference(step) ?? brokenInvariant(step);
}

export const refuseFor = ({ reason = 'CONFLICT', problem, remedy }: Breach, lead = ''): never =>
  refuse(reason, `${capitalised(lead + problem)}.${remedy ? ` ${remedy}` : ''}`);

export function requireInvariants(...step: Parameters<typeof breachOf>): void {
  const breach = breachOf(...step);
  if (breach) refuseFor(breach);
}
