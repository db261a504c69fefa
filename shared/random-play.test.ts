import { describe, expect, test } from 'vitest';
import { randomPlay } from '../test/support/random-play.ts';
import { eventSchemaOf, openTable, refusalOf, stateSchema } from '../test/support/table.ts';
import { applyEvent } from './engine/apply.ts';
import { applyPatch } from './engine/patch.ts';
import { SPECTATOR_VIEWER } from './engine/viewer.ts';
import { undo } from './features/undo/commands.ts';
import { emptyState, GAMES, looksAlikeToOthers, viewEntry } from './session.ts';

const SEEDS = Array.from({ length: Number(process.env.PLAY_SEEDS ?? 4) }, (_, index) => index + 1);
const MOVES = 300;

/** `watch` takes the table, and gives what to call after each move that is not refused. */
function play(game, seed, watch) {
  const table = openTable(game.id, seed);
  for (const [name, role] of [['Ann'], ['Ben'], ['Cy', 'SPECTATOR']]) table.join(name, role);
  const nextTries = randomPlay(seed);
  const after = watch(table);
  for (let count = 0; count < MOVES; count++) {
    // Seats would soon all be GMs or gone, and nothing would be left to hide.
    const except = count < MOVES * 0.8 ? /^(setRole|removeSeat)$/ : undefined;
    for (const { seatId, command, input } of nextTries(table, except)) {
      const before = table.state;
      if (refusalOf(() => table.commit(seatId, command, input))) continue;
      after({ event: table.events.at(-1), before, what: `${command.name} ${JSON.stringify(input)}` });
      break;
    }
  }
  expect(table.events.length).toBeGreaterThan(MOVES / 5);
  return table;
}

/** A list's order is not kept when a record comes back. */
const unordered = (value) =>
  JSON.parse(JSON.stringify(value), (_key, each) =>
    Array.isArray(each) && each[0]?.id ? each.toSorted((a, b) => a.id.localeCompare(b.id)) : each,
  );

describe.each(GAMES.flatMap((game) => SEEDS.map((seed) => [game.name, seed, game])))(
  '%s, seed %i',
  (_name, seed, game) => {
    test('a client that follows the log, at once or much later, has the true view', () => {
      let first;
      const table = play(game, seed, (table) => {
        first = { seq: table.state.seq, views: table.state.seats.map(({ id }) => table.view(id)) };
        const views = new Map(first.views.map((view) => [view.viewerId, view]));
        return ({ event, what }) => {
          const shared = looksAlikeToOthers(event) && viewEntry(event, table.state, SPECTATOR_VIEWER);
          for (const { id } of table.state.seats) {
            const entry = table.entryFor(id, event);
            if (shared && id !== event.seatId) expect(entry, `${what} for ${id}`).toEqual(shared);
            if (entry) views.set(id, applyPatch(views.get(id), entry));
            expect({ ...views.get(id), seq: event.seq }, `${what} for ${id}`).toEqual(table.view(id));
          }
        };
      });
      for (const { id } of table.state.seats) {
        const missed = table.log(id).filter(({ seq }) => seq > first.seq);
        const caughtUp = missed.reduce(
          applyPatch,
          first.views.find(({ viewerId }) => viewerId === id),
        );
        expect(unordered({ ...caughtUp, seq: table.state.seq })).toEqual(unordered(table.view(id)));
      }
    });

    test('the log fits its format and replays to the same state', () => {
      // No value is changed in place, so one that has passed need not be parsed again.
      const passed = new Set();
      const eventSchema = eventSchemaOf(game);
      const unseen = (value) => !passed.has(value) && passed.add(value);
      const { events, state } = play(game, seed, (table) => ({ event, what }) => {
        expect(eventSchema.parse(event), what).toEqual(event);
        const fresh = { ...table.state, characters: table.state.characters.filter(unseen) };
        expect(stateSchema.parse(fresh), what).toEqual(fresh);
        for (const { sheet } of fresh.characters)
          expect(game.schemas.sheet.parse(sheet), what).toEqual(sheet);
      });
      expect(events.reduce(applyEvent, emptyState('test', game.id))).toEqual(state);
    });

    test('undoing at once restores everything but the dice', () => {
      const apartFromDice = (state) => unordered({ ...state, seq: 0, hazardDice: [] });
      play(game, seed, (table) => ({ event, before, what }) => {
        if (!event.undoable || event.seq % 3 !== 0) return;
        const gm = table.state.seats.find(({ role }) => role === 'GM');
        table.commit(gm.id, undo, { seq: event.seq });
        expect(apartFromDice(table.state), what).toEqual(apartFromDice(before));
      });
    });
  },
);
