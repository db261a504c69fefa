// Plays two worlds side by side, and throws as soon as an observer could tell them apart by anything but a disclosure.
import { inventor } from '../random-play.ts';
import { openTable } from '../table.ts';
import { differences, listed } from './differences.ts';
import { unexcused } from './excuses.ts';
import { moveMaker } from './moves.ts';
import { previewOf, seenLater, seenLive } from './observe.ts';
import { script } from './script.ts';
import { ANN, OBSERVERS } from './seats.ts';
import { attempt, idPartsAt, skip, whileWatchingDisclosures } from './world.ts';

export class Leak extends Error {
  constructor(what, found) {
    super(`${what}\n${listed(found)}`);
    this.paths = found.map(({ path }) => path);
  }
}

const told = (move) =>
  move ? `${move.seatId} ${move.command.name} ${JSON.stringify(move.input)}` : 'nothing';

const count = (counts, name, times = 1) => counts.set(name, (counts.get(name) ?? 0) + times);

/** What has been played, by name, over any number of runs. */
export const newTally = () => ({
  accepted: new Map(),
  byAnn: new Map(),
  refusedToAnn: new Map(),
  secrets: new Map(),
  excuses: new Map(),
});

/** A roll whose faces no observer may see gets other faces in the second world. */
const hidesItsFaces = ({ event, move }) =>
  event?.roll?.visibility === 'BLIND' || (event?.roll?.visibility === 'PRIVATE' && move.seatId !== ANN);

/** Gives the second world's new ids the first's random parts, in the order in which an observer meets them. */
function renaming(steps, seen) {
  const pattern = idPartsAt(steps[0].after.state.seq);
  const [wanted, given] = seen.map((each) => [...new Set(JSON.stringify(each).match(pattern))]);
  const renamed = new Map(given.slice(0, wanted.length).map((part, place) => [part, wanted[place]]));
  const freed = [...renamed.keys()].filter((part) => ![...renamed.values()].includes(part));
  for (const part of [...renamed.values()]) if (!renamed.has(part)) renamed.set(part, freed.pop());
  return renamed;
}

class TwoWorlds {
  /** Up to here, both logs are the same log. */
  #forkedAt = 0;

  constructor(game, random, tally, watch) {
    const table = openTable(game);
    for (const [name, role] of [['Ann'], ['Ben'], ['Cy', 'SPECTATOR']]) table.join(name, role);
    this.worlds = Array(2).fill({ state: table.state, events: table.events });
    Object.assign(this, { random, tally, watch });
  }

  /** Whether the observers saw a difference that a disclosure excuses. Any other is thrown. */
  #differ(steps, seen = steps.map(seenByAll)) {
    let differs = false;
    for (const [place, seatId] of OBSERVERS.entries()) {
      const found = differences(seen[0][place], seen[1][place]);
      if (found.length === 0) continue;
      const { left, excuses } = unexcused(found, steps, seatId);
      const [one, other] = steps.map(({ move }) => told(move));
      const what = one === other ? one : `${one}\n  and in the other world ${other}`;
      if (left.length > 0) throw new Leak(`${seatId} can tell the worlds apart after ${what}`, left);
      for (const name of excuses) count(this.tally.excuses, name);
      differs = true;
    }
    return differs;
  }

  compareLogs() {
    for (const seatId of OBSERVERS) {
      const found = differences(...this.worlds.map((world) => seenLater(world, this.#forkedAt, seatId)));
      if (found.length > 0) throw new Leak(`${seatId} can tell the worlds apart by looking back`, found);
    }
  }

  /** Makes a move in each world, and tells whether play went on from there. */
  take([move, otherMove]) {
    const [world, otherWorld] = this.worlds;
    const observed = OBSERVERS.includes(move.seatId);
    if (observed && move.command.input.shape.previewed)
      this.#differ(this.worlds.map((each) => previewOf(each, move)));

    const first = attempt(world, move);
    this.watch?.(first);
    // A GM knows the secrets, and may be refused for them. That tells the observers nothing.
    if (first.refusal && !observed) return false;
    const twin = otherMove && hidesItsFaces(first) ? { ...otherMove, luck: move.luck + 1 } : otherMove;
    const steps = [first, twin ? attempt(otherWorld, twin) : skip(otherWorld)];
    if (steps[1].refusal && !observed) return false;

    const seen = steps.map(seenByAll);
    if (steps.every(({ event, madeIds }) => event && madeIds)) {
      const renamed = renaming(steps, seen);
      if ([...renamed].some(([part, other]) => part !== other)) {
        steps[1] = attempt(otherWorld, twin, renamed);
        seen[1] = seenByAll(steps[1]);
      }
    }
    const differs = this.#differ(steps, seen);
    if (first.refusal && move.seatId === ANN) count(this.tally.refusedToAnn, move.command.name);
    if (first.refusal) return false;

    if (!differs) this.worlds = steps.map(({ after }) => after);
    // Once an observer has rightly learnt which world is theirs, the two can't be compared. So either the move is
    // taken back, which keeps every other difference, or the first world goes on and is copied.
    else if (this.random.chance(40)) return false;
    else {
      this.compareLogs();
      this.worlds = [first.after, first.after];
      this.#forkedAt = first.event.seq;
    }
    count(this.tally.accepted, move.command.name);
    if (move.seatId === ANN) count(this.tally.byAnn, move.command.name);
    return true;
  }
}

const seenByAll = (step) => OBSERVERS.map((seatId) => seenLive(step, seatId));

/**
 * Gives the first world's last state. `watch` is called with each move that is tried there, and the commands named
 * in `focus` come up often.
 */
export function playTwoWorlds(game, seed, { moves, tally = newTally(), watch, focus = [] }) {
  const random = inventor(seed);
  const both = new TwoWorlds(game, random, tally, watch);
  const turns = script(
    moveMaker(game, random, () => both.worlds[0]),
    focus,
  );
  whileWatchingDisclosures(() => {
    for (let tried = 0, accepted; tried < moves; tried++) {
      // Moves are made up from the first world, so each takes its turn at having what the other lacks.
      if (random.chance(10)) both.worlds.reverse();
      const turn = turns.next(accepted).value;
      accepted = both.take(Array.isArray(turn) ? turn : [turn, turn]);
      if (turn.secret) count(tally.secrets, turn.secret, Number(accepted));
    }
    both.compareLogs();
  });
  return both.worlds[0].state;
}
