import { isObject } from '../basics/json.ts';
import { addsRecord, type Change, type SessionEvent } from '../engine/event.ts';
import { registry } from '../registry.ts';
import { upgradeItemised } from './checks.ts';
import type { GameUpgrade, OldCheck, OldEvent } from './format-1.ts';
import { upgradeOf } from './games.ts';
import { factsOf } from './lines.ts';
import { upgradeCause } from './requests.ts';

const isFigure = (value: unknown): boolean => typeof value === 'number' || typeof value === 'boolean';

/** As much of a change as has no shape: that a record was added, or how a number or a flag moved. */
function outline(change: Change): Change[] {
  const { path, before, after } = change;
  if (!registry.parts.has(path[0] ?? '')) return [];
  if (isFigure(before) && isFigure(after)) return [change];
  if (!addsRecord(change) || !isObject(after)) return [];
  // A retried invitation finds its seat by the epoch.
  return [{ path, after: path[0] === 'seats' ? { epoch: after.epoch } : {} }];
}

const upgradeCheck = (game: GameUpgrade, check: OldCheck): OldCheck => ({
  ...check,
  basis: game.basis?.(check.basis) ?? check.basis,
  terms: game.terms?.(check.terms) ?? check.terms,
  choice: game.choice?.(check.choice) ?? check.choice,
});

const upgradeRoll = (game: GameUpgrade, roll: NonNullable<OldEvent['roll']>) => ({
  ...roll,
  ...(roll.visibility === 'SECRET' && { rolledInSecret: true }),
  check: roll.check && upgradeItemised(upgradeCheck(game, roll.check)),
});

/** An old event as the present code reads it. What is stored stays as it was written. */
export function upgradeEvent(gameId: string, old: OldEvent): SessionEvent {
  const { gmUndoes: _gmUndoes, characterIds: _ids, lines: _lines, chat: _chat, roll, ...kept } = old;
  const game = upgradeOf(gameId);
  const cause = roll?.check && upgradeCause(roll.check, gameId);
  const event = {
    ...kept,
    facts: factsOf(old),
    ...(roll && { roll: upgradeRoll(game, roll) }),
    ...(cause && { cause }),
    ...(old.kind === 'CHARACTER' && old.threadSeq !== null && { appliesRoll: true }),
    changes: old.changes.flatMap(outline),
    undoable: false,
    beforeUpgrade: true,
  } as SessionEvent;
  return game.event?.(event, old) ?? event;
}
