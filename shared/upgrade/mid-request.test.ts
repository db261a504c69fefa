// test/fixtures/write-prompts.ts stopped these tables with a request of every purpose open.
import { describe, expect, test } from 'vitest';
import { archiveLines, replayed } from '../../test/support/archives.ts';
import { linesOf, oldSession, tableFrom } from '../../test/support/old-archives.ts';
import { commandNamed } from '../../test/support/table.ts';
import { SPECTATOR_VIEWER } from '../engine/viewer.ts';
import { makeRecap } from '../features/recap/recap.ts';
import { sightOf, viewEntry } from '../session.ts';

const archiveOf = (game) => linesOf(`test/fixtures/format-1/prompts/${game}.jsonl`);
const oldRequests = (game) => oldSession(archiveOf(game)).states.at(-1).requests;
const ROLLS = { ghostburn: 'rollGhostburnCheck', chronicle: 'rollChronicleTest' };
const GAMES = Object.keys(ROLLS);

function opened(game) {
  const table = tableFrom(archiveOf(game));
  const run = (name, input = {}, faces = []) => table.run(table.gm, commandNamed(name), input, { faces });
  const asked = (purpose) => oldRequests(game).find((request) => request.purpose === purpose);
  const named = (wanted) => table.state.characters.find(({ name }) => name === wanted);
  function answer(purpose, faces) {
    const { id, characterIds } = asked(purpose);
    return run(ROLLS[game], { characterId: characterIds.at(-1), answering: id }, faces);
  }
  const conditionsOf = (name) => named(name).conditions.map((condition) => condition.name);
  return { table, run, asked, named, answer, conditionsOf };
}

const [FAIL, PASS] = [
  [1, 2],
  [10, 9],
];

test('the fixtures hold every purpose that format 1 had', () => {
  expect(new Set(GAMES.flatMap(oldRequests).map(({ purpose }) => purpose))).toEqual(
    new Set([
      ...[null, 'SAVE', 'INITIATIVE', 'ADVANCE', 'PERMISSION', 'DYING', 'LIFE_THREATENING', 'SUFFOCATING'],
      ...['BALANCE', 'STRESS', 'CRITICAL', 'ESCAPE', 'INJURY', 'LESSEN_INJURY'],
    ]),
  );
});

test.each(GAMES)('%s: every request stays open as it was, through the next command and an export', (game) => {
  const { table, run } = opened(game);
  run('sendChat', { text: 'Back again' });
  const shown = ({ id, label, purpose, characterIds }) => ({ id, label, purpose, characterIds });
  expect(table.view(table.gm).requests.map(shown)).toEqual(oldRequests(game).map(shown));
  expect(replayed(archiveLines(table)).state.requests).toEqual(table.state.requests);
});

describe('an old Ghostburn request still has its consequence', () => {
  test.each([
    ['SUFFOCATING', FAIL, 'Rook', 'Unconscious', true],
    ['BALANCE', FAIL, 'Rook', 'Prone', true],
    ['STRESS', FAIL, 'Rook', 'Stress', false],
    ['ESCAPE', PASS, 'Vex', 'Restrained', false],
    ['SAVE', PASS, 'Guard', 'Shaken', false],
    ['INJURY', [5, 6], 'Mox', 'Traumatized', true],
  ])('%s', (purpose, faces, name, condition, held) => {
    const { answer, conditionsOf } = opened('ghostburn');
    expect(conditionsOf(name).includes(condition)).toBe(!held);
    answer(purpose, faces);
    expect(conditionsOf(name).includes(condition)).toBe(held);
  });

  test.each([
    ['DYING', 'Mox', 'marks', 1],
    ['LIFE_THREATENING', 'Rook', 'damage', 3],
  ])('%s, which Luck takes back', (purpose, name, field, more) => {
    const { run, answer, named } = opened('ghostburn');
    const before = named(name).sheet[field];
    const { seq } = answer(purpose, [5, 5]);
    expect(named(name).sheet[field]).toBe(before + more);
    run('spendGhostburnLuck', { seq });
    expect(named(name).sheet[field]).toBeLessThanOrEqual(before);
  });

  test('CRITICAL, for each hour that was owed', () => {
    const { table, run, named } = opened('ghostburn');
    const waiting = () => table.view(table.gm).requests.find(({ purpose }) => purpose === 'CRITICAL');
    const fail = () => run(ROLLS.ghostburn, { characterId: named('Kit').id, answering: waiting().id }, FAIL);
    fail();
    expect(waiting()).toBeDefined();
    fail();
    expect(waiting()).toBeUndefined();
  });

  test('LESSEN_INJURY, of the injury that was named', () => {
    const { table, answer } = opened('ghostburn');
    const injury = () => {
      const { conditions } = table.view(table.gm).characters.find(({ name }) => name === 'Jax');
      return conditions.find(({ name }) => name === 'Traumatized').source;
    };
    expect(injury()).toBe('Terrible injury');
    answer('LESSEN_INJURY', [10, 10]);
    expect(injury()).toBe('Significant injury');
  });

  test('PERMISSION, once a GM allows it', () => {
    const { table, run, asked, named, answer } = opened('ghostburn');
    run('allowRoll', { id: asked('PERMISSION').id, characterId: named('Vex').id });
    expect(answer('PERMISSION', PASS).targetName).toBe('Guard');
    expect(table.state.requests.map(({ id }) => id)).not.toContain(asked('PERMISSION').id);
  });

  test('an old failure is taken back when it is amended into a pass', () => {
    const { table, run, named } = opened('ghostburn');
    const { seq } = table.log(table.gm).find(({ label }) => label?.startsWith('Life Threatening'));
    expect(named('Rook').sheet.damage).toBeGreaterThanOrEqual(3);
    const before = named('Rook').sheet.damage;
    run('amendRoll', { seq, extras: [{ kind: 'BONUS', amount: 6, source: 'Help' }] });
    expect(named('Rook').sheet.damage).toBe(before - 3);
  });
});

test('a holder who was known by name still holds after they are renamed', () => {
  const { run, asked, named } = opened('ghostburn');
  const characterId = named('Vex').id;
  run('closeRequest', { id: asked('ESCAPE').id });
  run('editCharacter', { characterId: named('Guard').id, name: 'Sentry' });
  run('setTurnOrder', { characterIds: [characterId] });
  run('nextTurn');
  const [answering] = run('takeGhostburnAction', { characterId, action: 'BREAK_FREE' }).addedIds;
  expect(run(ROLLS.ghostburn, { characterId, answering }).check.difficulty).toMatch(/^Easy/);
});

test('an old initiative, save and paused advance of the Chronicle System go on', () => {
  const { table, run, answer, named, conditionsOf } = opened('chronicle');
  const { total } = answer('INITIATIVE', [3, 3]);
  const turn = table.state.turns.order.find(({ characterIds }) => characterIds.includes(named('Isaude').id));
  expect(turn.initiative).toBe(total);
  answer('SAVE', [6, 6]);
  expect(conditionsOf('Aldric')).not.toContain('Dazzled');
  const { seq, until } = table.state.advance;
  expect(answer('ADVANCE', [6, 6]).threadSeq).toBe(seq);
  run('finishAdvance');
  expect(table.state).toMatchObject({ advance: null, clock: { minute: until } });
});

describe("an old evening's recap", () => {
  function recapOf(game) {
    const { events, state } = opened(game).table;
    const entries = events.flatMap((event) => viewEntry(event, state, SPECTATOR_VIEWER) ?? []);
    return makeRecap('Evening 1', entries, sightOf(state, SPECTATOR_VIEWER));
  }

  test('tells its scene, weather and turning points, and no blow or secret', () => {
    const recap = recapOf('ghostburn');
    expect(recap).toContain('A new scene: The docks\n- Weather: Raining\n');
    expect(recap).toContain('- Mox is Dying\n- Turns begin: Combat\n- Thug is Defeated\n');
    expect(recap).not.toMatch(/damage|Round \d|Partial Cover|Lurker/);
  });

  test('tells an advance that waited for rolls by what it came to', () => {
    expect(recapOf('chronicle').match(/\d h later.*/g)).toEqual([
      '4 h later. The party covers 4 leagues.',
      '3 h later. The party covers 3 leagues.',
      '1 h later. The party covers 1 league and camps. The clock waits for rolls.',
    ]);
  });
});
