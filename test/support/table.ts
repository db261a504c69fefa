// A session without a server: the same decide, apply and view, over a list in memory.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { applyEvent } from '../../shared/engine/apply.ts';
import { viewerOf } from '../../shared/engine/viewer.ts';
import { addCharacters } from '../../shared/features/characters/commands.ts';
import { openSession, takeSeat } from '../../shared/features/seats/commands.ts';
import { registry } from '../../shared/registry.ts';
import { COMMANDS, decide, emptyState, GAMES, viewEntry, viewSession } from '../../shared/session.ts';
import { seededDie } from './seeded-die.ts';

const hash = (text) => createHash('sha256').update(text).digest('hex');

export const diceSecret = (seatId, index) => hash(`${seatId}:${index}`);

/** Gives a `randomId` whose ids are the same on every run. */
export function seededIds(seed) {
  let given = 0;
  return () => hash(`${seed}:${++given}`).slice(0, 10);
}

export const commandNamed = (wanted) =>
  [...COMMANDS, ...GAMES.flatMap(({ commands }) => commands)].find(({ name }) => name === wanted);

/** The code of the refusal that `act` throws, or undefined if it throws none. */
export function refusalOf(act) {
  try {
    act();
  } catch (error) {
    if (!error.code) throw error;
    return error.code;
  }
}

export function threadOf(events, seq) {
  const root = events[seq - 1]?.threadSeq ?? seq;
  return events.filter((event) => event.seq === root || event.threadSeq === root);
}

export function openTable(game, seed = 1) {
  const random = seededDie(seed);
  const events = [];

  /** `faces` are what the dice show first; seeded dice follow. */
  function commit(seatId, command, input, { faces = [] } = {}) {
    const loaded = [...faces];
    const recalled = command.recalls?.(input, table.state) ?? null;
    const decided = decide(table.state, command, input, {
      seatId,
      now: Date.UTC(2027, 0, 2) + events.length * 1000,
      die: (sides) => loaded.shift() ?? random(sides),
      randomId: seededIds(events.length),
      diceSecret,
      thread: recalled === null ? [] : threadOf(events, recalled),
    });
    // Through JSON, as on disk.
    const event = JSON.parse(JSON.stringify(decided));
    events.push(event);
    table.state = applyEvent(table.state, event);
    return event;
  }

  const entryFor = (seatId, event) => viewEntry(event, table.state, viewerOf(table.state, seatId));

  const table = {
    state: emptyState('test', game),
    events,
    gm: '',
    commit,
    entryFor,
    /** Runs a command as a seat, and gives the entry as that seat sees it. */
    run: (seatId, command, input = {}, dice = {}) => entryFor(seatId, commit(seatId, command, input, dice)),
    join: (displayName, role = 'PLAYER') => commit(null, takeSeat, { displayName, role }).seatId,
    /** Adds one character and gives its id. */
    add: (seatId, input) => table.run(seatId, addCharacters, input).addedIds[0],
    character: (id) => table.state.characters.find((character) => character.id === id),
    view: (seatId) => viewSession(table.state, viewerOf(table.state, seatId)),
    log: (seatId) => events.map((event) => entryFor(seatId, event)).filter(Boolean),
  };
  table.gm = commit(null, openSession, { name: 'Test table', displayName: 'Mara' }).seatId;
  return table;
}

/** The schemas of what is stored, with any game's values in their slots. */
export const stateSchema = z.object({
  id: z.string(),
  game: z.string(),
  seq: z.int(),
  ...Object.fromEntries([...registry.parts].map(([name, { schema }]) => [name, schema])),
});
export const eventSchemaOf = (game) => z.object(registry.eventShape(game));
