import { expect, test } from 'vitest';
import { linesOf, tableFrom } from '../../test/support/old-archives.ts';
import { commandNamed } from '../../test/support/table.ts';
import { hitPoints } from '../games/ghostburn/sheet.ts';
import { GHOSTBURN } from './ghostburn.ts';

/** The fixture's table, after `edit` has had its old events. */
function opened(edit = (_events) => {}) {
  const lines = linesOf('test/fixtures/format-1/prompts/ghostburn.jsonl').map((line) => JSON.parse(line));
  edit(lines.slice(1));
  const table = tableFrom(lines.map((line) => JSON.stringify(line)));
  return { table, named: (wanted) => table.state.characters.find(({ name }) => name === wanted) };
}

test("a turn's shots become the ids of their guns", () => {
  const weapons = ['Pistol', 'Rifle'].map((name) => ({ name, group: 'SMALL_ARMS', damage: 4 }));
  const sheet = GHOSTBURN.sheet({
    weapons,
    armour: [],
    gear: [],
    augments: [],
    shots: ['Rifle', 'Sold', 'Rifle'],
  });
  expect(sheet.firedIds).toEqual([sheet.weapons[1].id, sheet.weapons[1].id]);
  expect(sheet).not.toHaveProperty('shots');
});

test.each([
  ['Prone', 'Off Balance', 'BALANCE'],
  ['Prone', 'a shove', null],
  ['Unconscious', 'Suffocating', 'SUFFOCATING'],
  ['Stress', ' street hack', 'Street Hack'],
  ['Stress', 'a ticking bomb', null],
  ['Traumatized', 'Grievous injury', 'GRIEVOUS_INJURY'],
  ['Agony', 'Grievous injury', null],
])('%s from "%s" gets the cause %s', (name, source, cause) => {
  const old = { sceneConditions: [], characters: [{ npc: false, conditions: [{ name, source }] }] };
  expect(GHOSTBURN.state(old).characters[0].conditions).toEqual([{ name, source, cause, sourceId: null }]);
});

test('Restrained is tied to the NPC whom it named', () => {
  const { named } = opened();
  expect(named('Vex').conditions[0]).toMatchObject({ name: 'Restrained', sourceId: named('Guard').id });
});

test('an old failure in Critical Condition, which gave no mark, can be amended into a pass', () => {
  let seq;
  const { table, named } = opened((events) => {
    const event = events.find(({ roll }) => roll?.check?.purpose === 'CRITICAL');
    const { check, dice } = event.roll;
    seq = event.seq;
    for (const die of dice) Object.assign(die, { face: 8, value: 8 });
    check.verdict.outcome = { code: 'GLITCH', name: 'Fail', tone: 'FAILURE', degrees: 0 };
    event.changes.push({ path: ['characters', check.characterId, 'sheet', 'damage'], before: 0, after: 20 });
  });
  expect(hitPoints(named('Kit').sheet)).toBe(0);
  table.run(table.gm, commandNamed('amendRoll'), { seq, extras: [{ kind: 'BONUS', amount: 6 }] });
  expect([hitPoints(named('Kit').sheet), named('Kit').conditions]).toEqual([20, []]);
});
