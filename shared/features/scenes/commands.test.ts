import { expect, test } from 'vitest';
import { commandNamed, openTable } from '../../../test/support/table.ts';

function prepared() {
  const table = openTable('CHRONICLE');
  const run = (name, input = {}) => table.run(table.gm, commandNamed(name), input);
  const bandit = table.add(table.gm, { name: 'Bandit', template: true });
  const ambush = { name: 'Ambush', cast: [{ characterId: bandit, count: 2 }] };
  const [id] = run('saveScene', ambush).addedIds;
  const inPlay = () => table.state.characters.filter(({ status }) => status === 'ACTIVE').length;
  return { table, run, id, bandit, ambush, inPlay };
}

test('the scene being played cannot be started again, even once renamed', () => {
  const { run, id, ambush, inPlay } = prepared();
  run('startScene', { id });
  run('saveScene', { ...ambush, id, name: 'The ford' });
  expect(() => run('startScene', { id })).toThrow(expect.objectContaining({ reason: 'ALREADY_DONE' }));
  expect(inPlay()).toBe(2);
});

test('a scene can follow another of its name, or be played again after its end', () => {
  const { run, id, ambush, inPlay } = prepared();
  const [twin] = run('saveScene', ambush).addedIds;
  run('startScene', { id });
  run('startScene', { id: twin });
  run('endScene');
  run('startScene', { id: twin });
  expect(inPlay()).toBe(6);
});

test("two GMs' saves from the same scene both land", () => {
  const { table, run, id, bandit } = prepared();
  const [wolf, crow] = ['Wolf', 'Crow'].map((name) => table.add(table.gm, { name, npc: true }));
  const from = {
    name: 'Ambush',
    notes: 'At dusk.',
    cast: [{ characterId: bandit, count: 2 }],
    environment: null,
  };
  run('saveScene', { id, ...from });
  const save = (edits) => run('saveScene', { id, ...from, ...edits, from });
  save({
    notes: 'At dawn.',
    cast: [{ characterId: bandit, count: 5 }, { characterId: wolf }],
    environment: { conditions: ['FOGGY'] },
  });
  save({
    name: 'The ford',
    notes: 'At noon.',
    cast: [{ characterId: bandit, count: 2, attitude: 'MALICIOUS' }, { characterId: crow }],
  });
  expect(table.state.scenes).toMatchObject([
    {
      name: 'The ford',
      notes: expect.stringMatching(/At dawn.*At noon/s),
      cast: [
        { characterId: bandit, count: 5, attitude: 'MALICIOUS' },
        { characterId: wolf },
        { characterId: crow },
      ],
      environment: { conditions: ['FOGGY'] },
    },
  ]);
});

test('a save that names no starting point replaces the scene, weather and all', () => {
  const { table, run, id, ambush } = prepared();
  run('saveScene', { ...ambush, id, notes: 'At dusk.', environment: { conditions: ['FOGGY'] } });
  run('saveScene', { id, name: 'Quiet' });
  expect(table.state.scenes).toEqual([
    { id, name: 'Quiet', notes: '', cast: [], environment: null, playing: false },
  ]);
});
