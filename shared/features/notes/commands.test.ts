import { expect, test } from 'vitest';
import { openTable } from '../../../test/support/table.ts';
import { LIMITS } from '../../basics/limits.ts';
import { saveNote } from './commands.ts';

test("players can neither fill nor count the GMs' notes", () => {
  const table = openTable('GHOSTBURN');
  const ann = table.join('Ann');
  const write = (seat, gmOnly) => table.commit(seat, saveNote, { title: 'Clue', gmOnly });
  for (let count = 0; count < LIMITS.notesOfEachKind; count++) write(ann, false);
  const refusals = [0, LIMITS.notesOfEachKind].map((secrets) => {
    for (let count = 0; count < secrets; count++) write(table.gm, true);
    try {
      write(ann, false);
    } catch ({ message }) {
      return message;
    }
  });
  expect(refusals).toEqual(Array(2).fill('A session holds at most 200 shared notes. Remove one first.'));
  expect(() => write(table.gm, true)).toThrow('at most 200 notes for GMs');
});
