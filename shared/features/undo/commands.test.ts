import { expect, test } from 'vitest';
import { ghostburnTable, PISTOL } from '../../../test/support/ghostburn.ts';
import { commandNamed, openTable, refusalOf } from '../../../test/support/table.ts';
import { LIMITS } from '../../basics/limits.ts';
import { applyCondition, removeCondition } from '../afflictions/commands.ts';
import {
  addCharacters,
  deleteCharacter,
  editCharacter,
  lendCharacter,
  setAttitude,
} from '../characters/commands.ts';
import { defineCondition, deleteConditionDefinition } from '../conditions/commands.ts';
import { deleteNote, saveNote } from '../notes/commands.ts';
import { rollDice } from '../rolls/commands.ts';
import { saveScene } from '../scenes/commands.ts';
import { removeSeat } from '../seats/commands.ts';
import { endTurns, startTurns } from '../turns/commands.ts';
import { setEnvironment } from '../weather/commands.ts';
import { undo } from './commands.ts';

function seated() {
  const table = openTable('GHOSTBURN');
  const ann = table.join('Ann');
  for (const name of ['Muddy', 'Soaked']) table.run(table.gm, defineCondition, { name });
  return { table, gm: table.gm, ann, characterId: table.add(ann, { name: 'Vex' }) };
}

test('it restores the weather as a new entry, once', () => {
  const { table, gm, ann } = seated();
  const { seq } = table.run(gm, setEnvironment, { conditions: ['DARK', 'RAINING'] });
  expect(refusalOf(() => table.run(ann, undo, { seq }))).toBe('FORBIDDEN');
  expect(table.run(gm, undo, { seq })).toMatchObject({
    summary: 'Mara undoes: Weather: Raining, dark',
    undoes: seq,
    environment: { conditions: [] },
  });
  table.run(gm, setEnvironment, { conditions: ['DARK', 'RAINING'] });
  expect(() => table.run(gm, undo, { seq })).toThrow('already undone');
});

test('later changes to other values do not stand in its way', () => {
  const { table, ann, characterId } = seated();
  const { seq } = table.run(ann, applyCondition, { name: 'Muddy', characterIds: [characterId] });
  table.run(ann, applyCondition, { name: 'Soaked', characterIds: [characterId] });
  table.run(ann, editCharacter, { characterId, notes: 'A rope' });
  table.run(ann, undo, { seq });
  expect(table.character(characterId)).toMatchObject({ notes: 'A rope', conditions: [{ name: 'Soaked' }] });
});

test('a later change to the same value is named', () => {
  const { table, ann, characterId } = seated();
  const { seq } = table.run(ann, editCharacter, { characterId, notes: 'A rope' });
  table.run(ann, editCharacter, { characterId, notes: 'Two ropes' });
  expect(() => table.run(ann, undo, { seq })).toThrow("a later change to Vex's notes");
});

test('it brings back a deleted character whole, and removes none that is in use', () => {
  const { table, gm, characterId } = seated();
  const before = table.character(characterId);
  table.run(gm, undo, { seq: table.run(gm, deleteCharacter, { characterId }).seq });
  expect(table.character(characterId)).toEqual(before);

  const { seq, addedIds } = table.run(gm, addCharacters, { name: 'Boss', npc: true });
  table.run(gm, saveScene, { name: 'Docks', cast: [{ characterId: addedIds[0] }] });
  expect(() => table.run(gm, undo, { seq })).toThrow('because the scene Docks now needs Boss.');
});

test('dice are never undone', () => {
  const { table, gm } = seated();
  const { seq } = table.run(gm, rollDice, { expression: 'd6' });
  expect(refusalOf(() => table.run(gm, undo, { seq }))).toBe('BAD_USER_INPUT');
});

test('it gives nobody back a character that they have parted with', () => {
  const { table, gm, ann } = seated();
  const characterId = table.add(gm, { name: 'Guide', npc: true });
  table.run(gm, lendCharacter, { characterId, seatId: ann });
  const edit = table.run(ann, editCharacter, { characterId, lit: true });
  const handBack = table.run(ann, lendCharacter, { characterId });
  for (const { seq } of [edit, handBack])
    expect(refusalOf(() => table.run(ann, undo, { seq }))).toBe('FORBIDDEN');
});

test('initiative that was rolled is not undone', () => {
  const table = openTable('CHRONICLE');
  table.add(table.gm, { name: 'Guard', npc: true });
  expect(table.run(table.gm, startTurns).undoable).toBe(false);
});

test('it does not bring back what needs a character who has been deleted', () => {
  const table = openTable('CHRONICLE');
  const { gm } = table;
  const [, characterId] = ['Guard', 'Bandit'].map((name) => table.add(gm, { name, npc: true }));
  table.run(gm, startTurns);
  const ended = table.run(gm, endTurns);
  const deleted = table.run(gm, deleteCharacter, { characterId });
  expect(() => table.run(gm, undo, { seq: ended.seq })).toThrow('has since been deleted');
  table.run(gm, undo, { seq: deleted.seq });
  table.run(gm, undo, { seq: ended.seq });
  expect(table.state.turns.order).toHaveLength(2);
});

test("a GM's own condition stays defined while it is in use, and is never defined twice", () => {
  const { table, gm, characterId } = seated();
  const defined = table.run(gm, defineCondition, { name: 'Dusty' });
  const applied = table.run(gm, applyCondition, { name: 'Dusty', characterIds: [characterId] });
  expect(refusalOf(() => table.run(gm, undo, { seq: defined.seq }))).toBe('CONFLICT');
  table.run(gm, undo, { seq: applied.seq });
  table.run(gm, undo, { seq: defined.seq });

  const deleted = table.run(gm, deleteConditionDefinition, { name: 'Muddy' });
  table.run(gm, defineCondition, { name: 'muddy' });
  expect(refusalOf(() => table.run(gm, undo, { seq: deleted.seq }))).toBe('CONFLICT');
});

test('it keeps to the limits, past which an archive could not be imported', () => {
  const { table, gm } = seated();
  const write = () => table.run(gm, saveNote, { title: 'Clue' }).addedIds[0];
  const { seq } = table.run(gm, deleteNote, { id: write() });
  for (let count = 0; count < LIMITS.notesOfEachKind; count++) write();
  expect(refusalOf(() => table.run(gm, undo, { seq }))).toBe('LIMIT_EXCEEDED');
});

test("a character who comes back after their player's seat has gone waits for a player", () => {
  const { table, gm, ann, characterId } = seated();
  const { seq } = table.run(ann, deleteCharacter, { characterId });
  table.run(gm, removeSeat, { seatId: ann });
  table.run(gm, undo, { seq });
  expect(table.character(characterId).ownerId).toBeNull();
});

test('a condition whose time has run out since does not come back', () => {
  const { table, gm, characterId } = seated();
  table.run(gm, applyCondition, { name: 'Muddy', characterIds: [characterId], minutes: 60 });
  const { seq } = table.run(gm, removeCondition, { id: table.character(characterId).conditions[0].id });
  table.run(gm, commandNamed('passTime'), { minutes: 60 });
  expect(table.run(gm, undo, { seq }).details).toEqual(['Vex: Muddy ends']);
  expect(table.character(characterId).conditions).toEqual([]);
});

test('a request that stands in the way is named', () => {
  const { table, gm, vex, roll } = ghostburnTable();
  const ask = () => gm('requestGhostburnCheck', { characterIds: [vex], check: { trick: 'Search' } });
  const answered = ask();
  roll(undefined, [5, 5], { answering: answered.addedIds[0] });
  expect(() => gm('undo', { seq: answered.seq })).toThrow('a later change to the request for Search.');
  const closed = ask();
  gm('closeRequest', { id: table.state.requests.at(-1).id });
  expect(() => gm('undo', { seq: closed.seq })).toThrow('the request for Search is no longer there.');
});

test('what stands in the way is named only as far as the player can see', () => {
  const { gm, player, roll, guard } = ghostburnTable({ weapons: [PISTOL] });
  const hit = roll({ trick: 'Single Shot' }, [10, 10], { targetId: guard });
  const { seq } = player('dealGhostburnDamage', { seq: hit.seq });
  gm('healGhostburnCharacters', { characterIds: [guard], amount: 1 });
  expect(() => player('undo', { seq })).toThrow('a later change to Guard.');
  expect(() => gm('undo', { seq })).toThrow("a later change to Guard's damage.");
});

test("an NPC's hidden attitude keeps a character in play without being named", () => {
  const { table, gm, ann } = seated();
  const { seq, addedIds } = table.run(ann, addCharacters, { name: 'Drone' });
  const characterId = table.add(gm, { name: 'Guard', npc: true });
  table.run(gm, setAttitude, { characterId, towardId: addedIds[0], attitude: 'hostile' });
  expect(() => table.run(ann, undo, { seq })).toThrow('because something else now needs Drone.');
  expect(() => table.run(gm, undo, { seq })).toThrow('because Guard now needs Drone.');
});

test('it lends no character who has since been hidden', () => {
  const { table, gm, ann } = seated();
  const characterId = table.add(gm, { name: 'Guide', npc: true });
  table.run(gm, lendCharacter, { characterId, seatId: ann });
  const { seq } = table.run(gm, lendCharacter, { characterId });
  table.run(gm, editCharacter, { characterId, hidden: true });
  expect(() => table.run(gm, undo, { seq })).toThrow('cannot be both hidden and lent');
});
