// A refusal after the dice fall would let a player roll again, so a table's limits hold back nothing that follows a roll.
import { expect, test } from 'vitest';
import { ghostburnTable } from '../../../../test/support/ghostburn.ts';
import { refusalOf } from '../../../../test/support/table.ts';
import { LIMITS } from '../../../basics/limits.ts';
import { registry } from '../../../registry.ts';

/** Vex has all the conditions that anyone can be given, and the GM has made all the requests that a GM can. */
function crowded(prepare) {
  const scene = ghostburnTable();
  const { table, gm, afflict, vex, guard } = scene;
  prepare(scene);
  while (table.character(vex).conditions.length < LIMITS.conditionsPerCharacter)
    afflict(vex, 'Minor Disfigured');
  const ask = () => gm('requestGhostburnCheck', { characterIds: [guard], check: { trick: 'Search' } });
  ask();
  const { requests } = table.state;
  const copies = Array.from({ length: LIMITS.requestsByGms - 1 }, (_, place) => ({
    ...requests.at(-1),
    id: `copy-${place}`,
  }));
  table.state = { ...table.state, requests: [...requests, ...copies] };
  expect([refusalOf(ask), refusalOf(() => afflict(vex, 'Agony'))]).not.toContain(undefined);
  return { ...scene, waiting: () => scene.prompts().filter(Boolean) };
}

const inTurnWith =
  (name) =>
  ({ afflict, gm, vex }) => {
    afflict(vex, name);
    gm('startTurns');
  };

const atDeathsDoor = ({ hurt, vex }) => hurt(vex, 18);

function stumbling({ afflict, roll, vex }) {
  afflict(vex, 'Off Balance');
  roll({ trick: 'Sprint' });
}

test.each([
  ['SUFFOCATING', inTurnWith('Suffocating'), [1, 1], 'Unconscious', []],
  ['BALANCE', stumbling, [1, 1], 'Prone', []],
  ['INJURY', atDeathsDoor, [5, 5], 'Traumatized', ['LESSEN_INJURY']],
])('a failed %s check has its effect at a full table', (type, prepare, faces, condition, next) => {
  const { answer, table, vex, waiting } = crowded(prepare);
  answer(type, faces);
  expect([table.character(vex).conditions.at(-1).name, waiting()]).toEqual([condition, next]);
});

test('a Move trick calls for the Off Balance check at a full table', () => {
  const { roll, waiting } = crowded(({ afflict, vex }) => afflict(vex, 'Off Balance'));
  roll({ trick: 'Sprint' });
  expect(waiting()).toEqual(['BALANCE']);
});

test('a failed check in Critical Condition leaves them Dying at a full table', () => {
  const { answer, vex, hitPointsOf } = crowded(({ afflict, gm, vex }) => {
    afflict(vex, 'Critical Condition');
    gm('passTime', { minutes: 180 });
  });
  for (let hour = 0; hour < 3; hour++) answer('CRITICAL', [1, 1]);
  expect(hitPointsOf(vex)).toBe(0);
});

test('a check that there is no room to ask for is skipped, and the turn still starts', () => {
  const { table, gm, afflict, vex, guard } = ghostburnTable();
  afflict(vex, 'Life Threatening');
  gm('requestGhostburnCheck', { characterIds: [guard], check: { trick: 'Search' } });
  const [request] = table.state.requests;
  const length = registry.part('requests').limit;
  table.state = {
    ...table.state,
    requests: Array.from({ length }, (_, id) => ({ ...request, id: `${id}` })),
  };
  expect(gm('startTurns').details).toContainEqual(
    expect.stringMatching(/^Vex's roll is skipped \(Life Threat/),
  );
});
