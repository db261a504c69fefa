import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { archiveLines, playOn, replayed } from '../../test/support/archives.ts';
import { linesOf, oldSession, tableFrom, upgraded } from '../../test/support/old-archives.ts';
import { commandNamed } from '../../test/support/table.ts';
import { eventSchema, partSchemas } from '../archive/schemas.ts';
import { isCheckpoint } from '../engine/event.ts';
import { breachOf } from '../engine/invariants.ts';
import { parseCharacterFile } from '../features/transfer/character-file.ts';
import { registry } from '../registry.ts';
import { emptyState, gameOf } from '../session.ts';
import { upgradeCharacterFile } from './character-file.ts';
import { upgradeEvent } from './event.ts';

const FIXTURES = 'test/fixtures/format-1';
// Set OLD_ARCHIVES to a folder of further archives from release 0.2.0, to try those as well.
const ARCHIVES = [
  FIXTURES,
  `${FIXTURES}/mid-play`,
  `${FIXTURES}/prompts`,
  `${FIXTURES}/undone`,
  process.env.OLD_ARCHIVES ?? [],
]
  .flat()
  .flatMap((folder) => readdirSync(folder).map((file) => `${folder}/${file}`))
  .filter((file) => file.endsWith('.jsonl'));

const midPlay = (game) => linesOf(`${FIXTURES}/mid-play/${game}.jsonl`);

describe.each(ARCHIVES)('%s', (file) => {
  // Parsing fills in defaults and drops strays, and nothing parses what a database holds. So it must change nothing.
  test('has the present shapes and invariants once upgraded, at whichever entry it stops', () => {
    const { game, events, states } = oldSession(linesOf(file));
    const [event, parts] = [eventSchema(gameOf({ game })), partSchemas(gameOf({ game }))];
    for (const each of events.filter(({ blank }) => !blank).map((old) => upgradeEvent(game, old)))
      expect(event.parse(each)).toEqual(each);
    for (const state of states.filter((_, index) => events[index].changes?.length).map(upgraded)) {
      for (const [part, schema] of parts) expect(schema.parse(state[part])).toEqual(state[part]);
      expect(breachOf(registry, emptyState('', game), state)).toBeUndefined();
    }
  });

  test('gives the same table through either door, plays on, and exports what imports', () => {
    const table = tableFrom(linesOf(file));
    expect(table.state).toEqual(upgraded(oldSession(linesOf(file)).states.at(-1)));
    playOn(table, 3, 40);
    const again = tableFrom(archiveLines(table));
    const logOf = ({ log }) => log(again.gm).map((entry) => ({ ...entry, patch: null }));
    expect(again.view(again.gm)).toEqual(table.view(again.gm));
    expect(logOf(again)).toEqual(logOf(table));
  });
});

test('an old weapon keeps the damage that it dealt, on a sheet and from a file', () => {
  const file = readFileSync(`${FIXTURES}/mid-play/ghostburn.character.json`, 'utf8');
  const table = tableFrom(midPlay('ghostburn'));
  const { id, sheet } = table.state.characters[0];
  expect(
    parseCharacterFile(upgradeCharacterFile(file, 'GHOSTBURN'), gameOf(table.state)).sheet.weapons,
  ).toEqual(sheet.weapons);

  table.run(table.gm, commandNamed('endTurns'));
  const figures = (weapon, trick) => {
    const check = { trick, weapon, level: 'EASY' };
    const { roll } = table.commit(table.gm, commandNamed('rollGhostburnCheck'), { characterId: id, check });
    return Object.values(roll.check.terms.attack.figures);
  };
  expect(figures('Carbine', 'Single Shot')).toEqual([4, 8, 20]);
  expect(figures('Carbine', 'Burst Fire')).toEqual([6, 12, 30]);
  expect(figures('Carbine', 'Full Auto')).toEqual([9, 18, 45]);
  expect(figures('Pop gun', 'Single Shot')).toEqual([1, 1, 1]);
});

test("a Ghostburn table's own condition shows the save that was rolled for it", () => {
  expect(replayed(midPlay('ghostburn')).state.customConditions).toMatchObject([
    { name: 'Hungover', save: 8 },
  ]);
});

test('the scene in play is marked, a borrowed journey name is dropped, and ignored armour lasts a round', () => {
  expect(replayed(midPlay('ghostburn')).state.scenes).toMatchObject([{ name: 'The docks', playing: true }]);
  const { journey, characters } = replayed(midPlay('chronicle')).state;
  expect(journey.plan).toMatchObject({ name: 'The journey', legs: [{ name: 'Hollow Keep' }] });
  expect(characters[0].conditions).toContainEqual(
    expect.objectContaining({ name: 'Unburdened', ending: 'ROUND' }),
  );
});

test("a journey on an open road keeps its name, though it is its last leg's", () => {
  const old = oldSession(midPlay('chronicle')).states.at(-1);
  const { journey } = upgraded({ ...old, journey: { ...old.journey, roadHidden: false } });
  expect(journey.plan.name).toBe('Hollow Keep');
});

test('an old failure gains a wordless fact of what it cost, and no change that it did not make', () => {
  const lines = linesOf(`${FIXTURES}/prompts/ghostburn.jsonl`);
  const { game, events } = oldSession(lines);
  const old = events.find(({ roll }) => roll?.check?.purpose === 'LIFE_THREATENING');
  const { facts } = tableFrom(lines).events.find(({ seq }) => seq === old.seq);
  expect(facts.at(-1)).toMatchObject({ type: 'tollTaken', hitPointsLost: 3 });
  const critical = {
    ...old,
    changes: [],
    roll: { ...old.roll, check: { ...old.roll.check, purpose: 'CRITICAL' } },
  };
  expect(upgradeEvent(game, critical).changes).toEqual([]);
});

test("the entry that saved a GM's favourite still names it after an export", () => {
  const lines = midPlay('chronicle').map((line) => JSON.parse(line));
  const favourite = { id: 'favourite-9-1', seatId: lines[0].seatId, expression: 'd6', label: null };
  lines[1].changes.push({ path: ['favourites', favourite.id], after: favourite });
  const { log, gm } = tableFrom(archiveLines(tableFrom(lines.map((line) => JSON.stringify(line)))));
  expect(log(gm)[0].addedIds).toContain(favourite.id);
});

test('a very large table takes several checkpoint entries, and its export imports', () => {
  const old = oldSession(midPlay('chronicle')).states.at(-1);
  const notes = Array.from({ length: 200 }, (_, index) => ({
    ...old.notes[0],
    id: `note-0-${index}`,
    text: 'x'.repeat(10_000),
  }));
  const lines = midPlay('chronicle');
  const last = JSON.parse(lines.pop());
  last.changes.push({ path: ['notes'], after: notes });
  const table = tableFrom([...lines, JSON.stringify(last)]);
  expect(table.events.filter(isCheckpoint).map(({ facts }) => facts.length)).toEqual([0, 0, 1]);
  expect(replayed(archiveLines(table)).state.notes).toEqual(notes);
});

describe('a bad archive of format 1', () => {
  const edited = (edit) => {
    const lines = midPlay('ghostburn').map((line) => JSON.parse(line));
    edit(lines, oldSession(midPlay('ghostburn')).states.at(-1).characters[0].id);
    return lines.map((line) => JSON.stringify(line));
  };
  const setting = (field, after) => (lines, id) =>
    lines.at(-1).changes.push({ path: ['characters', id, 'sheet', field], after });

  test.each([
    ['a bad number', setting('damage', -1), /sheet, damage: /],
    ['a list that is none', setting('weapons', 7), /table that the archive ends with is damaged/],
    [
      'a roll with no terms',
      (lines) => delete lines.findLast(({ roll }) => roll).roll.check.terms,
      /damaged/,
    ],
    ['a part that it never had', (lines) => lines[1].changes.push({ path: ['x'], after: 1 }), /not there/],
    ['a lost end', (lines) => lines.pop(), /cut short/],
    ['an extra line', (lines) => lines.push({ seq: lines.length + 1, blank: true }), /there are more/],
  ])('with %s names its fault', (_what, edit, message) => {
    expect(() => replayed(edited(edit))).toThrow(
      expect.objectContaining({ code: 'BAD_USER_INPUT', message: expect.stringMatching(message) }),
    );
  });
});

test('an old roll that was made in secret says so, for whoever sees it revealed', () => {
  const { game, events } = oldSession(midPlay('chronicle'));
  const old = events.find(({ roll }) => roll?.check);
  const marked = (visibility) =>
    upgradeEvent(game, { ...old, roll: { ...old.roll, visibility } }).roll.rolledInSecret;
  expect(['SECRET', 'PUBLIC'].map(marked)).toEqual([true, undefined]);
});

test('players are told of the upgrade, since it takes their Undo buttons away', () => {
  const table = tableFrom(linesOf('test/fixtures/format-1/ghostburn.jsonl'));
  const player = table.state.seats.find(({ role }) => role === 'PLAYER');
  expect(table.log(player.id).at(-1).summary).toMatch(/^Fairweather is upgraded/);
});
