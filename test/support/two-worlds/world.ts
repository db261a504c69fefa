// One of the two sessions. A world is never changed, so a move can be tried, taken back or copied for nothing.
import { Refusal } from '../../../shared/basics/refusal.ts';
import { applyEvent } from '../../../shared/engine/apply.ts';
import { Viewpoint } from '../../../shared/engine/viewpoint.ts';
import { decide } from '../../../shared/session.ts';
import { seededDie } from '../seeded-die.ts';
import { diceSecret, threadOf } from '../table.ts';

/** Runs `work` while a property has another descriptor, as a faulty declaration or function would. */
export function whileSwapped(holder, key, descriptor, work) {
  const original = Object.getOwnPropertyDescriptor(holder, key);
  if (!original) throw new Error(`There is no ${key} to swap.`);
  Object.defineProperty(holder, key, { configurable: true, ...descriptor });
  try {
    return work();
  } finally {
    Object.defineProperty(holder, key, original);
  }
}

const disclosed = new Set();

/** Runs `work` so that `outcomeOf` can tell which disclosures were called. */
export function whileWatchingDisclosures(work) {
  const { disclose } = Viewpoint.prototype;
  function value(disclosure, secretWork) {
    disclosed.add(disclosure.name);
    return disclose.call(this, disclosure, secretWork);
  }
  return whileSwapped(Viewpoint.prototype, 'disclose', { value }, work);
}

/** What `work` gives or its refusal in full, and the names of the disclosures that it called. */
export function outcomeOf(work) {
  disclosed.clear();
  try {
    return { result: work(), disclosed: new Set(disclosed) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, reason, message, blame } = error;
    return { refusal: { code, reason, message, blame }, disclosed: new Set(disclosed) };
  }
}

/** The random part of each id that the entry at `seq` makes. */
export const idPartsAt = (seq) => new RegExp(`x${seq}x\\d+x`, 'g');

/**
 * Real dice owe nothing to those before them, but a seeded series does: a hidden NPC's initiative would shift
 * everyone else's. So where the table rolls for many at once, every die shows the same face.
 */
function dieFor({ state }, { command, luck }) {
  const series = seededDie(luck);
  series(2);
  if (command.kind === 'ROLL' && !state.advance) return series;
  const share = series(1000) / 1000;
  return (sides) => Math.ceil(share * sides);
}

const stepTo = (before, event) => ({
  event,
  after: { state: applyEvent(before.state, event), events: [...before.events, event] },
});

/** Tries a move. `renamed` maps the random parts of its new ids to others. */
export function attempt(before, move, renamed = new Map()) {
  const { seatId, command, input } = move;
  const seq = before.state.seq + 1;
  let ids = 0;
  const { result, refusal, disclosed } = outcomeOf(() => {
    const recalled = command.recalls?.(input, before.state) ?? null;
    return decide(before.state, command, input, {
      seatId,
      now: seq * 1000,
      die: dieFor(before, move),
      randomId: () => renamed.get(`x${seq}x${++ids}x`) ?? `x${seq}x${ids}x`,
      diceSecret,
      thread: recalled === null ? [] : threadOf(before.events, recalled),
    });
  });
  const step = { move, before, after: before, refusal, disclosed, madeIds: ids > 0 };
  return refusal ? step : { ...step, ...stepTo(before, JSON.parse(JSON.stringify(result))) };
}

/** An entry that nobody gets. It stands for a secret move in the other world, so that `seq` is the same in both. */
export function skip(before) {
  const seq = before.state.seq + 1;
  const nothing = { seq, audience: 'nobody', threadSeq: null, facts: [], changes: [] };
  return { move: null, before, disclosed: new Set(), ...stepTo(before, nothing) };
}
