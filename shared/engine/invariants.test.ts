import { expect, test } from 'vitest';
import { ghostburnTable, PISTOL } from '../../test/support/ghostburn.ts';
import { registry } from '../registry.ts';
import { emptyState } from '../session.ts';
import { withValue } from '../basics/changes.ts';
import { command } from './command.ts';
import { breachOf } from './invariants.ts';

const { table, gm, ann, vex, guard, afflict } = ghostburnTable({ weapons: [PISTOL] });
afflict(vex, 'Prone');
gm('saveScene', { name: 'Docks', cast: [{ characterId: guard }] });
const { state } = table;
const { conditions, sheet } = table.character(vex);

test.each([
  [['characters', guard], undefined, 'the scene Docks now needs Guard'],
  [['characters', vex, 'ownerId'], 'nobody', 'Vex would need one of the seats that has since been deleted'],
  [['seats', table.gm, 'role'], 'PLAYER', 'a session needs a GM'],
  [['characters', vex, 'hidden'], true, 'only an NPC can be hidden or be a template'],
  [['characters', vex, 'sheet', 'damage'], -1, "it does not fit Vex's sheet"],
  [['characters', vex, 'sheet', 'weapons'], Array(2).fill(sheet.weapons[0]), "it does not fit Vex's sheet"],
  [
    ['characters', vex, 'conditions', conditions[0].id, 'name'],
    'Smitten',
    'Vex would have Smitten without its definition',
  ],
  [
    ['scenes'],
    Array.from({ length: 201 }, (_, place) => ({ ...state.scenes[0], id: `scene-${place}` })),
    'a session holds at most 200 scenes',
  ],
])('breach %#: %j', (path, value, problem) => {
  const broken = withValue(state, path, value);
  expect(breachOf(registry, state, broken).problem).toBe(problem);
  // An import checks a whole table against an empty one.
  expect(breachOf(registry, emptyState('test', 'GHOSTBURN'), broken)).toBeDefined();
});

test('any command that would break one is refused', () => {
  const careless = command({
    ...{ name: 'careless', description: '', who: 'PLAYER', kind: 'CHARACTER', input: {} },
    run: (draft) => draft.remove('characters', guard),
  });
  expect(() => table.commit(table.gm, careless, {})).toThrow('The scene Docks now needs Guard.');
  expect(() => table.commit(ann, careless, {})).toThrow('Something else now needs Guard.');
});

test('a change to one character reads no other', () => {
  const untouchable = new Proxy({}, { get: () => expect.unreachable() });
  const before = { ...state, characters: [table.character(vex), untouchable] };
  expect(breachOf(registry, before, withValue(before, ['characters', vex, 'lit'], true))).toBeUndefined();
});
