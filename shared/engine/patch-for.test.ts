import { expect, test } from 'vitest';
import { ghostburnTable } from '../../test/support/ghostburn.ts';
import { applyPatch } from './patch.ts';

test('a deletion sends only the characters that it changed', () => {
  const { table, gm, vex, guard } = ghostburnTable();
  gm('addCharacters', { name: 'Crowd', npc: true, count: 3 });
  gm('setAttitude', { characterId: guard, towardId: vex, attitude: 'HOSTILE' });
  const before = table.view(table.gm);
  const entry = gm('deleteCharacter', { characterId: vex });
  expect(entry.patch.filter(({ path }) => path[0] === 'characters').map(({ path }) => path[1])).toEqual([
    vex,
    guard,
  ]);
  expect(applyPatch(before, entry)).toEqual(table.view(table.gm));
});

test('a player gets no entry for the deletion of a hidden character', () => {
  const { table, gm, ann } = ghostburnTable();
  gm('deleteCharacter', { characterId: table.add(table.gm, { name: 'Spy', npc: true, hidden: true }) });
  expect(table.entryFor(ann, table.events.at(-1))).toBeNull();
});

test.each([false, true])(
  'a player who missed a deletion (undone: %s) catches up to the true view',
  (undone) => {
    const { table, gm, ann, vex } = ghostburnTable();
    gm('requestGhostburnCheck', { check: { trick: 'Search' } });
    const before = table.view(ann);
    const { seq } = gm('deleteCharacter', { characterId: vex });
    if (undone) gm('undo', { seq });
    const missed = table.log(ann).filter((entry) => entry.seq > before.seq);
    expect(missed.reduce(applyPatch, before)).toEqual(table.view(ann));
  },
);

test("a request leaves a player's view when only hidden characters are left in it", () => {
  const { table, gm, ann, vex } = ghostburnTable();
  const spy = table.add(table.gm, { name: 'Spy', npc: true, hidden: true });
  const check = { trick: 'Search' };
  const [id] = gm('requestGhostburnCheck', { characterIds: [vex, spy], check }).addedIds;
  const before = table.view(ann);
  gm('applyCondition', { characterIds: [vex], name: 'Dead' });
  const death = table.events.at(-1);
  expect(table.state.requests).toMatchObject([{ characterIds: [spy] }]);
  expect(applyPatch(before, table.entryFor(ann, death)).requests).toEqual([]);

  // A client that catches up later is told too, though the request is closed by then.
  gm('closeRequest', { id });
  expect(applyPatch(before, table.entryFor(ann, death)).requests).toEqual([]);
});
