import { describe, expect, test } from 'vitest';
import { ghostburnTable } from '../../../test/support/ghostburn.ts';
import { refusalOf } from '../../../test/support/table.ts';
import { LIMITS } from '../../basics/limits.ts';
import { registry } from '../../registry.ts';
import { gameOf } from '../../session.ts';
import { causeSchema } from './cause-types.ts';

const [FAIL, PASS] = [
  [2, 2],
  [9, 9],
];

/** Vex's turn has started, with a save against Shaken toward each of `observers`. */
function shaken(observers = () => [null]) {
  const scene = ghostburnTable();
  const { table, gm, afflict, vex } = scene;
  const sniper = table.add(table.gm, { name: 'Sniper', npc: true, hidden: true });
  const gains = observers({ ...scene, sniper }).map((observerId) => afflict(vex, 'Shaken', { observerId }));
  gm('startTurns');
  const save = (as, faces) =>
    as('rollGhostburnCheck', { characterId: vex, answering: table.state.requests[0].id }, faces);
  const held = () => table.character(vex).conditions.map(({ observerId }) => observerId);
  return { ...scene, sniper, gains, save, held };
}

test("the API's purpose and reference come from the cause", () => {
  const { table, ann } = shaken();
  const [stored] = table.state.requests;
  expect(stored.cause).toEqual({ type: 'SAVE', condition: 'Shaken', observerId: null });
  expect(table.view(ann).requests).toMatchObject([{ purpose: 'SAVE', reference: 'Shaken' }]);
});

describe('a request closes by itself', () => {
  test.each([
    [
      'its condition is removed',
      ({ table, player, vex }) => player('removeCondition', { id: table.character(vex).conditions[0].id }),
    ],
    ['the scene ends', ({ gm }) => gm('endScene')],
    [
      'its roller is archived',
      ({ player, vex }) => player('editCharacter', { characterId: vex, status: 'ARCHIVED' }),
    ],
    ['its roller is deleted', ({ gm, vex }) => gm('deleteCharacter', { characterId: vex })],
    ['its roller dies', ({ afflict, vex }) => afflict(vex, 'Dead')],
    ['its condition is undone', ({ gm, gains }) => gm('undo', { seq: gains[0].seq })],
  ])('when %s', (_, end) => {
    const scene = shaken();
    expect(scene.table.state.requests).toHaveLength(1);
    end(scene);
    expect(scene.table.state.requests).toEqual([]);
  });

  test('when a character that its cause refers to is deleted', () => {
    const { table, gm, guard } = shaken(({ guard }) => [guard]);
    gm('deleteCharacter', { characterId: guard });
    expect(table.state.requests).toEqual([]);
  });

  test('and is back when what ended its cause is undone', () => {
    const { table, player, vex } = shaken();
    const { requests } = table.state;
    const { seq } = player('removeCondition', { id: table.character(vex).conditions[0].id });
    player('undo', { seq });
    expect(table.state.requests).toEqual(requests);
  });

  test('but not when its condition is renewed', () => {
    const { table, afflict, player, save, held, vex } = shaken();
    afflict(vex, 'Shaken');
    save(player, PASS);
    expect([held(), table.state.requests]).toEqual([[], []]);
  });
});

describe('a save', () => {
  test('ends the condition toward its own observer alone', () => {
    const { table, player, save, held } = shaken(({ guard }) => [guard, null]);
    save(player, PASS);
    expect([held(), table.state.requests.length]).toEqual([[null], 1]);
  });

  test('keeps its cause once the request has gone, so an amendment still follows it', () => {
    const { table, gm, player, save, held } = shaken();
    const { seq } = save(player, FAIL);
    expect([held(), table.state.requests]).toEqual([[null], []]);
    gm('amendRoll', { seq, extras: [{ kind: 'BONUS', amount: 20 }] });
    expect(held()).toEqual([]);
    expect(gm('amendRoll', { seq, extras: [{ kind: 'BONUS', amount: -20 }] }).details).toContain(
      'Shaken has already ended. A GM can apply it again.',
    );
  });

  test('toward someone hidden is for the GM, and players learn nothing of it', () => {
    const { table, ann, gm, player, save, held } = shaken(({ sniper }) => [sniper]);
    expect(table.view(ann).requests).toEqual([]);
    expect(refusalOf(() => save(player, PASS))).toBe('NOT_FOUND');
    save(gm, PASS);
    expect(held()).toEqual([]);
    expect(JSON.stringify(table.log(ann))).not.toMatch(/Shaken|Sniper|requestOpened/);
  });

  test("toward someone hidden is the player's once they are shown", () => {
    const { gm, player, sniper, save, held } = shaken(({ sniper }) => [sniper]);
    gm('editCharacter', { characterId: sniper, hidden: false });
    save(player, PASS);
    expect(held()).toEqual([]);
  });
});

test("the rules can still ask when the GMs' own requests are at their limit", () => {
  const { table, gm, afflict, vex } = ghostburnTable();
  const ask = () => gm('requestGhostburnCheck', { characterIds: [vex], check: { trick: 'Search' } });
  ask();
  const copies = Array.from({ length: LIMITS.requestsByGms - 1 }, (_, n) => ({
    ...table.state.requests[0],
    id: `${n}`,
  }));
  table.state = { ...table.state, requests: copies };
  ask();
  expect(refusalOf(ask)).toBe('LIMIT_EXCEEDED');
  afflict(vex, 'Shaken');
  gm('startTurns');
  expect(table.state.requests.at(-1).cause.type).toBe('SAVE');
});

test("a file's cause must be one that its game declares, with that type's fields", () => {
  const fits = (game, cause) => causeSchema({ registry, game: gameOf({ game }) }).safeParse(cause).success;
  expect(fits('CHRONICLE', { type: 'SAVE', condition: 'Muddy', observerId: null })).toBe(true);
  expect(fits('CHRONICLE', { type: 'SAVE', condition: 7 })).toBe(false);
  expect(['GHOSTBURN', 'CHRONICLE'].map((game) => fits(game, { type: 'DYING' }))).toEqual([true, false]);
  expect(fits('GHOSTBURN', { type: 'constructor' })).toBe(false);
});
