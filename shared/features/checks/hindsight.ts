// What a finished check would have come to if the roller or the target had had more conditions.
import type { Game } from '../../engine/game.ts';
import { catalogueAt } from '../conditions/catalogue.ts';
import { causeIn, TARGET_PREFIX } from '../conditions/evaluate.ts';
import type { Influence } from '../conditions/influence.ts';
import type { RecordedCheck } from '../rolls/schema.ts';
import type { Situation } from './game.ts';
import type { Table } from './table.ts';

export interface Hindsight {
  conditions: readonly string[];
  targetConditions: readonly string[];
}

const isOnTarget = ({ source }: Influence): boolean => source.startsWith(TARGET_PREFIX);

/** A condition is the same one however it came about. */
const keyOf = (each: Influence): string =>
  [isOnTarget(each), each.condition ?? each.source, each.kind, each.amount].join();

/** Those of `some` that `others` lack, or have, counting repeats. */
function against<Item extends Influence>(
  some: readonly Item[],
  others: readonly Influence[],
  had: boolean,
): Item[] {
  const left = others.map(keyOf);
  return some.filter((each) => {
    const place = left.indexOf(keyOf(each));
    if (place >= 0) left.splice(place, 1);
    return place >= 0 === had;
  });
}

/**
 * Works it out twice under a clear sky, with the conditions that counted then and with the new ones too. Only the
 * difference is used, so whatever has happened since the roll cancels out.
 */
export function inHindsight(game: Game, now: Table, check: RecordedCheck, more: Hindsight) {
  const counted = check.adjustments.filter(({ waived }) => !waived);
  const catalogue = catalogueAt(game, now);
  // A roller's condition may show only in what it gave the target, as Blinded does.
  const granting = counted
    .flatMap(({ source }) => causeIn(source) ?? [])
    .filter((name) => catalogue.find(name)?.grants.some(({ on }) => on === 'OWN'));
  const held = (onTarget: boolean, added: readonly string[]) => {
    const then = counted.flatMap((each) => (isOnTarget(each) === onTarget && each.condition) || []);
    if (!onTarget) then.push(...granting);
    return [...new Set(then), ...added.map((name) => catalogue.get(name).name)].map((name) => ({ name }));
  };
  const situationWith = ({ conditions, targetConditions }: Hindsight): Situation => ({
    table: { ...now, environment: { ...now.environment, conditions: [] } },
    catalogue,
    roller: now.characters.find(({ id }) => id === check.characterId) ?? null,
    target: now.characters.find(({ id }) => id === check.targetId) ?? null,
    rollerConditions: held(false, conditions),
    targetConditions: held(true, targetConditions),
    chooser: { name: 'GM', isGm: true },
    difficultyHidden: check.difficultyHidden,
  });

  const then = situationWith({ conditions: [], targetConditions: [] });
  const before = game.inHindsight(then, check, then);
  const after = game.inHindsight(situationWith(more), check, then);
  const replaced = against(counted, against(before, after, false), true);
  return { added: against(after, before, false), replacedIds: replaced.map(({ id }) => id) };
}
