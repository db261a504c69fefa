import { describe, expect, test } from 'vitest';
import {
  archiveLines,
  fairnessAt,
  firstGm,
  playedTable,
  playOn,
  replayed,
} from '../../test/support/archives.ts';
import { seededDie } from '../../test/support/seeded-die.ts';
import { commandNamed, openTable, refusalOf } from '../../test/support/table.ts';
import { applyEvent } from '../engine/apply.ts';
import { viewerAt, viewerOf } from '../engine/viewer.ts';
import { loadDemo } from '../features/demo/commands.ts';
import { saveFavourite } from '../features/favourites/commands.ts';
import { rollDice } from '../features/rolls/commands.ts';
import { removeSeat, reseat } from '../features/seats/commands.ts';
import { setDiscordPing } from '../features/webhooks/commands.ts';
import { emptyState, GAMES, viewEntry, viewSession } from '../session.ts';

const SEEDS = Array.from({ length: Number(process.env.PLAY_SEEDS ?? 2) }, (_, index) => index + 1);
const CASES = GAMES.flatMap(({ id }) => SEEDS.map((seed) => [id, seed]));

const withoutPatch = (entry) => entry && { ...entry, patch: null };

test.each(CASES)('%s, seed %i: the GM sees the same table and log after a round trip', (game, seed) => {
  const table = playedTable(game, seed, 300);
  const { state, events, gm } = replayed(archiveLines(table));
  expect(gm.id).toBe(firstGm(table));
  expect({ ...viewSession(state, viewerAt(gm)), id: 'test' }).toEqual(table.view(gm.id));
  expect(events.map((event) => withoutPatch(viewEntry(event, state, viewerAt(gm)))).filter(Boolean)).toEqual(
    table.log(gm.id).map(withoutPatch),
  );
  expect(events.reduce(applyEvent, emptyState('', game))).toEqual(state);
  const shared = ({ changes }) =>
    changes
      .filter(({ path }) => !/^(provenRolls|pings|favourites)$/.test(path[0]))
      .toSorted((a, b) => a.path.join().localeCompare(b.path.join()));
  expect(events.map(shared)).toEqual(table.events.map(shared));
});

test.each(GAMES.map(({ id }) => id))('the %s demo comes back whole', (game) => {
  const table = openTable(game);
  table.run(table.gm, loadDemo);
  expect({ ...replayed(archiveLines(table)).state, id: 'test' }).toEqual(table.state);
});

test('a test with the largest modifier comes back whole', () => {
  const table = openTable('CHRONICLE');
  const characterId = table.add(table.gm, { name: 'Edda' });
  const check = { ability: 'Will', difficulty: 9, modifier: 999 };
  const { roll } = table.commit(table.gm, commandNamed('rollChronicleTest'), { characterId, check });
  expect(replayed(archiveLines(table)).events.at(-1).roll).toEqual(roll);
});

test('an advance of the clock with as many tests as it can make comes back whole', () => {
  const table = openTable('CHRONICLE');
  const run = (name, input) => table.run(table.gm, commandNamed(name), input);
  run('addCharacters', { name: 'x'.repeat(56), count: 50 });
  run('setEnvironment', { conditions: [], temperature: 'EXTREME_COLD' });
  expect(run('passTime', { minutes: 500_000, askPlayers: false }).summary).toContain('Advance again');
  expect({ ...replayed(archiveLines(table)).state, id: 'test' }).toEqual(table.state);
});

test("holds nothing that only another seat may see, nor the GM's secrets from before a hand-over", () => {
  const table = openTable('GHOSTBURN');
  const [ann, ben] = [table.join('Ann'), table.join('Ben')];
  const roll = (seat, label, visibility) =>
    table.commit(seat, rollDice, { expression: '2d6', label, visibility, fairness: fairnessAt(table, seat) });
  const hidden = [roll(ann, 'hush-ann', 'SECRET'), roll(table.gm, 'hush-earlier', 'SECRET')];
  hidden.push(table.commit(ben, saveFavourite, { expression: 'd4', label: 'hush-favourite' }));
  hidden.push(table.commit(ann, setDiscordPing, { discordUserId: '123456789012345678' }));
  table.run(table.gm, reseat, { seatId: table.gm });
  table.run(table.gm, removeSeat, { seatId: ben });
  roll(table.gm, 'own secret', 'SECRET');
  const open = roll(ann, 'private', 'PRIVATE');

  const lines = archiveLines(table);
  const text = lines.join('\n');
  expect(text).not.toMatch(/hush|123456789012345678|provenRolls/);
  expect(text).toMatch(/own secret/);
  for (const { seq } of hidden) expect(JSON.parse(lines[seq])).toEqual({ seq, blank: true });
  expect(JSON.parse(lines[open.seq]).roll.proof).toMatchObject({ index: null, nextCommitment: null });

  const { state, events } = replayed(lines);
  for (const { seq } of hidden)
    for (const seat of state.seats) expect(viewEntry(events[seq - 1], state, viewerAt(seat))).toBeNull();
});

describe('a bad archive', () => {
  const table = openTable('CHRONICLE');
  const id = table.add(table.gm, { name: 'Maren' });
  table.run(table.gm, rollDice, { expression: '2d6' });
  const edited = (edit) => {
    const lines = archiveLines(table).map((line) => JSON.parse(line));
    edit(lines);
    return lines.map((line) => JSON.stringify(line));
  };
  const quoting = (fact, depth) =>
    depth === 0 ? fact : quoting({ type: 'undone', facts: [fact] }, depth - 1);
  const changing = (path, after) => (lines) => lines[3].changes.push({ path, after });

  test.each([
    ['another kind of file', (lines) => (lines[0] = { name: 'x' }), /not a session archive/],
    ['a later format', (lines) => (lines[0].version = 99), /newer release/],
    ['an unknown game', (lines) => (lines[0].game = 'CHESS'), /no game called "CHESS"/],
    ['too many entries', (lines) => (lines[0].entries = 1e9), /at most 2000000 entries/],
    ['a lost end', (lines) => lines.pop(), /cut short: it ends after 2 of its 3 entries/],
    ['a lost line', (lines) => lines.splice(2, 1), /Entry 2 is due here, but this is entry 3/],
    ['an extra line', (lines) => lines.push({ seq: 4, blank: true }), /there are more/],
    ['an impossible time', (lines) => (lines[3].at = 9e15), /^At: /],
    ['a thread from the future', (lines) => (lines[3].threadSeq = 3), /does not come before/],
    ['a bad die', (lines) => (lines[3].roll.dice[0].face = 'six'), /Roll, dice 1, face: /],
    ['a bad sheet', changing(['characters', id, 'sheet', 'wounds'], -1), /Characters, sheet, wounds: /],
    ['bad house rules', changing(['houseRules'], 7), /House rules: /],
    ['a missing part', changing(['clock']), /Clock: /],
    [
      'a change to nothing',
      changing(['characters', 'nobody', 'name'], 'X'),
      /nobody\.name, which is not there/,
    ],
    ['a change of game', changing(['game'], 'GHOSTBURN'), /changes game/],
    ['a change to a prototype', changing(['__proto__', 'polluted'], true), /not there/],
    ['twin ids', changing(['characters', 'other'], table.character(id)), /same id/],
    ['a flood of values', (lines) => (lines[3].facts = Array(600_000).fill(0)), /500,000 values/],
    [
      'a flood of fields',
      (lines) => {
        for (let count = 0; count < 4000; count++) changing(['settings', `key${count}`], 1)(lines);
      },
      /more at once/,
    ],
    [
      'a null record',
      (lines) => [changing(['notes', 'a'], null), changing(['notes', 'b'], 1)].forEach((edit) => edit(lines)),
      /notes\.b, which is not there/,
    ],
    [
      'a long message',
      (lines) => (lines[3].facts = [{ type: 'said', text: 'x'.repeat(2001) }]),
      /ext: the limit is 2,000/,
    ],
    ['a huge name', (lines) => (lines[3].seatName = 'x'.repeat(6e6)), /5,000,000 characters/],
    [
      'huge entries in a row',
      (lines) => (lines[2].padding = lines[3].padding = 'x'.repeat(11e6)),
      /200 entries in a row/,
    ],
    ['an unknown fact', (lines) => (lines[3].facts = [{ type: 'won' }]), /^Fact 1/],
    ["another game's cause", (lines) => (lines[3].cause = { type: 'balance' }), /^Cause/],
    [
      'a bad fact in a quotation',
      (lines) => (lines[3].facts = [quoting({ type: 'said', text: 7 }, 2)]),
      /^Fact 1.*text/,
    ],
    ['endless quotations', (lines) => (lines[3].facts = [quoting({ type: 'upgraded' }, 1000)]), /32 deep/],
    [
      'an outline of no part',
      (lines) =>
        Object.assign(lines[3], { beforeUpgrade: true, changes: [{ path: ['x'], before: 1, after: 2 }] }),
      /It can't be shown/,
    ],
    ['an owner who has no seat', changing(['characters', id, 'ownerId'], 'seat-9'), /can't be played/],
    ['no GM', changing(['seats', table.gm, 'role'], 'PLAYER'), /no GM/],
  ])('with %s names its fault', (_what, edit, message) => {
    expect(() => replayed(edited(edit))).toThrow(
      expect.objectContaining({ code: expect.any(String), message: expect.stringMatching(message) }),
    );
  });

  test("can't say whose screens a change shows on", () => {
    const hidden = { ...table.character(id), id: 'lurker', npc: true, hidden: true };
    const lines = edited((lines) =>
      lines[3].changes.push({ path: ['characters', 'lurker'], after: hidden, seenBy: ['all'] }),
    );
    expect(replayed(lines).events[2].changes).toMatchObject([{ seenBy: ['gm'] }]);
  });

  test("can't smuggle a value in through what undo restores", () => {
    const lines = edited((lines) =>
      lines[3].changes.push({ path: ['name'], before: { bad: 1 }, after: 'New' }),
    );
    expect(replayed(lines).events[2].changes).toEqual([
      { path: ['name'], before: 'Test table', after: 'New' },
    ]);
  });
});

const ODD_VALUES = [
  null,
  undefined,
  '',
  'x',
  'character-0-0',
  -1,
  0,
  99,
  1e9,
  0.5,
  true,
  [],
  {},
  [null],
  '__proto__',
];

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

test.each(CASES)(
  '%s, seed %i: an edited archive is refused, or gives a table that plays on',
  (game, seed) => {
    const played = playedTable(game, seed, 80);
    const lines = archiveLines(played);
    const die = seededDie(seed);
    const pick = (items) => items[die(items.length) - 1];
    let accepted = 0;
    for (let round = 0; round < Number(process.env.EDITS ?? 25); round++) {
      const parsed = lines.map((line) => JSON.parse(line));
      const [holder, key] = pick(
        placesIn(round % 3 ? parsed.map((line) => (round % 3 === 1 ? line.changes : line.facts)) : parsed),
      );
      holder[key] = pick(ODD_VALUES);
      let imported;
      if (refusalOf(() => (imported = replayed(parsed.map((line) => JSON.stringify(line ?? null))))))
        continue;
      accepted++;
      const table = openTable(game, round);
      table.events.splice(0, 1, ...imported.events);
      table.state = imported.state;
      playOn(table, round + 1, 12);
      for (const { id } of table.state.seats) {
        expect(viewSession(table.state, viewerOf(table.state, id)).viewerId).toBe(id);
        expect(table.log(id).every(({ seq }) => seq > 0)).toBe(true);
      }
    }
    expect(accepted).toBeGreaterThan(0);
  },
);
