import { expect, test } from 'vitest';
import { ghostburnTable } from '../../../test/support/ghostburn.ts';
import { adoptSheet } from './adopt.ts';
import { sheet } from './schema/sheet.ts';

test('a sheet from a file is held to its own limits, and leaves its turn behind', () => {
  const given = sheet.parse({
    damage: 500,
    luckSpent: 3,
    firedIds: ['item-1'],
    actionPoints: 2,
    signatureTricks: ['dead eye'],
  });
  expect(adoptSheet(given, false, () => {})).toMatchObject({
    damage: 20,
    marks: 1,
    luckSpent: 1,
    firedIds: [],
    actionPoints: 0,
    signatureTricks: ['Dead Eye'],
  });
});

test('an NPC needs a Threat, and a player character cannot have one', () => {
  const remarks = [];
  expect(adoptSheet(sheet.parse({ wits: 'HARD' }), true, (text) => remarks.push(text)).threat).toBe(8);
  expect(remarks).toEqual(['Assumed: Threat 8, from Wits and Fort.']);
  expect(() => adoptSheet(sheet.parse({ threat: 5 }), false, () => {})).toThrow('Only an NPC');
});

test.each([{ npc: true }, { template: true }])('a player character copied with %j gets a Threat', (as) => {
  const { table, vex, sheetOf } = ghostburnTable();
  expect(sheetOf(table.add(table.gm, { copyOf: vex, ...as })).threat).toBe(6);
});
