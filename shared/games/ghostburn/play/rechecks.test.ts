import { expect, test } from 'vitest';
import { ghostburnTable } from '../../../../test/support/ghostburn.ts';

function afflicted(name, source = null, sheet = {}) {
  const scene = ghostburnTable(sheet, { fort: 'EASY' });
  scene.afflict(scene.vex, name, { source });
  scene.gm('startTurns');
  return {
    ...scene,
    struggle: () => scene.player('takeGhostburnAction', { characterId: scene.vex, action: 'BREAK_FREE' }),
  };
}

test.each([
  [' search ', 'Basic Perception', 20],
  ['a ticking bomb', 'Basic Resilience', 14],
])('Stress from "%s" is checked each turn with %s at %i', (source, title, target) => {
  const { answer, gm, vex, conditionsOf, prompts } = afflicted('Stress', source);
  expect(answer('STRESS', [10, 10]).check).toMatchObject({ title, terms: { target } });
  expect([conditionsOf(vex), prompts()]).toEqual([['Stress'], []]);
  gm('nextTurn');
  gm('nextTurn');
  answer('STRESS', [1, 1]);
  expect(conditionsOf(vex)).toEqual([]);
});

test('Luck that passes a Stress check keeps the Stress as it was', () => {
  const { answer, player, table, vex } = afflicted('Stress', 'Search');
  player('spendGhostburnLuck', { seq: answer('STRESS', [8, 8]).seq });
  expect(table.character(vex).conditions).toMatchObject([{ name: 'Stress', source: 'Search' }]);
});

test.each([
  ['guard', {}, 'Basic Brawl', 8],
  ['zip ties', { athletics: 1 }, 'Basic Athletics', 26],
])('breaking free of "%s" costs 1 AP and takes the better skill', (source, sheet, title, target) => {
  const { struggle, answer, vex, sheetOf, conditionsOf } = afflicted('Restrained', source, sheet);
  struggle();
  expect(answer('ESCAPE', [1, 1]).check).toMatchObject({ title, terms: { target } });
  expect(conditionsOf(vex)).toContain('Restrained');
  struggle();
  answer('ESCAPE', [10, 10]);
  expect([conditionsOf(vex), sheetOf(vex).actionPoints]).toEqual([[], 1]);
  expect(struggle).toThrow('not Restrained');
});

test("an escape does not give away a holder's hidden Fort", () => {
  const { struggle, gm, guard, table, ann } = afflicted('Restrained', 'Guard');
  gm('editCharacter', { characterId: guard, difficultyHidden: true });
  struggle();
  expect(table.view(ann).requests).toMatchObject([{ check: null }]);
});

test('Critical Condition is checked each hour: a failure is a mark, and more marks than Resilience is Dying', () => {
  const { afflict, vex, gm, player, answer, prompts, hitPointsOf, sheetOf, conditionsOf } = ghostburnTable();
  const wait = (minutes) => gm('passTime', { minutes });
  afflict(vex, 'Critical Condition');
  wait(59);
  expect(prompts()).toEqual([]);
  wait(1);
  wait(60);
  for (let hour = 0; hour < 2; hour++) answer('CRITICAL', [1, 1]);
  expect([sheetOf(vex).criticalMarks, hitPointsOf(vex), prompts()]).toEqual([2, 20, []]);

  wait(120);
  const { seq } = answer('CRITICAL', [8, 8]);
  expect([hitPointsOf(vex), prompts()]).toEqual([0, []]);
  player('spendGhostburnLuck', { seq });
  expect([sheetOf(vex).criticalMarks, hitPointsOf(vex), conditionsOf(vex), prompts()]).toEqual([
    0,
    20,
    [],
    [],
  ]);
});

test.each([
  ['a pass', ({ answer }) => answer('CRITICAL', [9, 9]), 16],
  [
    'its removal',
    ({ gm, table, vex }) => gm('removeCondition', { id: table.character(vex).conditions[0].id }),
    15,
  ],
])('%s ends Critical Condition, its marks and the checks still owed', (_what, end, left) => {
  const scene = afflicted('Critical Condition');
  const { vex, gm, hurt, answer, prompts, hitPointsOf, sheetOf, conditionsOf } = scene;
  hurt(vex, 5);
  gm('passTime', { minutes: 300 });
  answer('CRITICAL', [1, 1]);
  end(scene);
  expect([sheetOf(vex).criticalMarks, hitPointsOf(vex), conditionsOf(vex), prompts()]).toEqual([
    0,
    left,
    [],
    [],
  ]);
});

test.each(['Life Threatening', 'Suffocating', 'Stress', 'Critical Condition', 'Restrained'])(
  'the roll that %s asks for goes when the condition ends',
  (name) => {
    const { table, gm, vex, guard, afflict, struggle, prompts } = afflicted(name);
    if (name === 'Restrained') struggle();
    gm('passTime', { minutes: 60 });
    afflict(guard, name);
    const end = (id) => gm('removeCondition', { id: table.character(id).conditions[0].id });
    end(guard);
    expect(prompts()).toHaveLength(1);
    end(vex);
    expect(prompts()).toEqual([]);
  },
);

test('a waiting roll goes when its condition on the whole scene ends', () => {
  const { gm, prompts } = ghostburnTable();
  gm('applyCondition', { name: 'Suffocating', scene: true, ending: 'SCENE' });
  gm('startTurns');
  expect(prompts()).toEqual(['SUFFOCATING']);
  gm('endScene');
  expect(prompts()).toEqual([]);
});

test.each([
  ['takes back the injury roll that its failure called for', 15, 0, false, []],
  ['leaves an injury roll that was owed before', 17, 0, true, ['INJURY']],
  ["leaves the injury roll of someone still at Death's Door", 15, 2, true, ['INJURY']],
])('Luck that passes a Life Threatening check %s', (_what, earlier, later, injuryRolled, waiting) => {
  const { answer, player, hurt, vex, sheetOf, prompts } = afflicted('Life Threatening');
  hurt(vex, earlier);
  const { seq } = answer('LIFE_THREATENING', [5, 5]);
  if (later > 0) hurt(vex, later);
  expect(prompts()).toEqual(['INJURY']);
  player('spendGhostburnLuck', { seq });
  expect([sheetOf(vex), prompts()]).toMatchObject([{ damage: earlier + later, injuryRolled }, waiting]);
});

test('First Aid stabilizes an NPC whom Critical Condition left Dying', () => {
  const { afflict, guard, gm, answer, roll, conditionsOf } = ghostburnTable();
  afflict(guard, 'Critical Condition');
  gm('passTime', { minutes: 600 });
  for (let hour = 0; hour < 3; hour++) answer('CRITICAL', [1, 1]);
  expect(conditionsOf(guard)).toContain('Dying');
  const { seq } = roll({ trick: 'First Aid', level: 'EASY' }, [9, 9], { targetId: guard });
  gm('giveGhostburnFirstAid', { seq });
  expect(conditionsOf(guard)).toEqual([]);
});

test('a waiting roll goes when what caused it is undone', () => {
  const { gm, afflict, hurt, vex, prompts } = ghostburnTable();
  const causes = [afflict(vex, 'Life Threatening'), hurt(vex, 20)];
  gm('startTurns');
  expect(prompts()).toEqual(['INJURY', 'DYING', 'LIFE_THREATENING']);
  for (const { seq } of causes) gm('undo', { seq });
  expect(prompts()).toEqual([]);
});

const by = (amount) => ({ extras: [{ kind: 'BONUS', amount, source: 'Ruling' }] });

test('a failure costs its damage once, however often it is judged again', () => {
  const { answer, gm, vex, sheetOf } = afflicted('Life Threatening');
  const { seq } = answer('LIFE_THREATENING', [5, 6]);
  const damageAfter = (amount) => (gm('amendRoll', { seq, ...by(amount) }), sheetOf(vex).damage);
  expect([-8, 12, 10, -14, 14].map(damageAfter)).toEqual([3, 0, 0, 3, 0]);
});

test('a failure that found no hit points to take gives none back', () => {
  const { answer, gm, hurt, vex, hitPointsOf } = afflicted('Life Threatening');
  const { seq } = answer('LIFE_THREATENING', [5, 5]);
  gm('amendRoll', { seq, ...by(6) });
  hurt(vex, 20);
  gm('amendRoll', { seq, ...by(-6) });
  gm('healGhostburnCharacters', { characterIds: [vex], amount: 5 });
  gm('amendRoll', { seq, ...by(6) });
  expect(hitPointsOf(vex)).toBe(5);
});

test('a pass that was amended away and back stabilizes only once', () => {
  const { answer, gm, vex, hitPointsOf, hurt } = afflicted('Critical Condition');
  hurt(vex, 5);
  gm('passTime', { minutes: 60 });
  const { seq } = answer('CRITICAL', [9, 9]);
  for (const amount of [-10, 10]) gm('amendRoll', { seq, ...by(amount) });
  expect(hitPointsOf(vex)).toBe(16);
});
