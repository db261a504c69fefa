import { describe, expect, test } from 'vitest';
import { refusalFrom } from '../../../test/support/refusal-from.ts';
import { commandNamed, openTable } from '../../../test/support/table.ts';

function tableOf(game) {
  const table = openTable(game);
  const gm = (name, input = {}) => table.run(table.gm, commandNamed(name), input);
  return { table, gm, define: (input) => gm('defineCondition', input) };
}

describe.each(['GHOSTBURN', 'CHRONICLE'])("a GM's own condition in %s", (game) => {
  test.each(['hungover', ' HUNG OVER', 'Hungover'])('is not replaced by a new %j', (name) => {
    const { table, define } = tableOf(game);
    define({ name: 'Hungover', note: 'First' });
    expect(refusalFrom(() => define({ name, replace: false }))).toMatchObject({
      reason: 'NAME_TAKEN',
      blame: { field: 'name' },
    });
    expect(table.state.customConditions).toMatchObject([{ name: 'Hungover', note: 'First' }]);
  });

  test.each([{ name: 'Hungover' }, { name: 'hungover' }])('is redefined by %j', (input) => {
    const { table, define } = tableOf(game);
    define({ name: 'Hungover', note: 'First' });
    define({ ...input, note: 'Second' });
    expect(table.state.customConditions).toMatchObject([{ name: 'Hungover', note: 'Second' }]);
  });
});

test.each([
  ['GHOSTBURN', 11, 8],
  ['GHOSTBURN', 12, 14],
  ['GHOSTBURN', 99, 32],
  ['CHRONICLE', 11, 11],
])('in %s a save of %i is stored as %i', (game, save, target) => {
  const { table, define } = tableOf(game);
  const { details } = define({ name: 'Queasy', save });
  expect(table.state.customConditions[0].save).toBe(target);
  expect(details).toEqual(
    save === target ? [] : [`Its save is against ${target}, the nearest level to ${save}`],
  );
});

test('a condition can be put on with a save of its own, if it has a save', () => {
  const { table, gm } = tableOf('GHOSTBURN');
  const characterIds = [table.add(table.gm, { name: 'Vex' })];
  const apply = (name) => gm('applyCondition', { characterIds, name, difficulty: 20 });
  expect(refusalFrom(() => apply('Prone')).blame.field).toBe('difficulty');
  apply('Shaken');
  gm('startTurns');
  expect(table.state.requests[0].check.level).toBe('HARD');
});
