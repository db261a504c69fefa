import { describe, expect, test } from 'vitest';
import { ghostburnTable } from '../../../../test/support/ghostburn.ts';
import { refusalOf } from '../../../../test/support/table.ts';
import { derivedThreat, thresholdsOf } from '../sheet.ts';

const [FAIL, PASS] = [
  [1, 1],
  [10, 10],
];

describe('hit points', () => {
  test('thresholds apply and lift their conditions, one at a time', () => {
    const { vex, hurt, gm, conditionsOf, sheetOf, hitPointsOf } = ghostburnTable({
      strength: 2,
      resilience: 4,
    });
    expect(thresholdsOf(sheetOf(vex)).map(({ at }) => at)).toEqual([15, 8, 4, 0]);
    const after = (amount) => (hurt(vex, amount), [hitPointsOf(vex), conditionsOf(vex)[0]]);
    expect([10, 10, 2, 4, 9].map(after)).toEqual([
      [20, undefined],
      [10, 'Wounded'],
      [8, 'Severely Wounded'],
      [4, "Death's Door"],
      [0, 'Dying'],
    ]);
    gm('healGhostburnCharacters', { characterIds: [vex], amount: 999 });
    expect([hitPointsOf(vex), conditionsOf(vex), sheetOf(vex).marks]).toEqual([30, [], 0]);
  });

  test('an NPC of Threat 13 is Hurt at 33 and Defeated at 7', () => {
    const { guard, hurt, conditionsOf, gm } = ghostburnTable({}, { threat: 13 });
    expect([31, 1, 25, 1].map((amount) => (hurt(guard, amount), conditionsOf(guard)))).toEqual([
      [],
      ['Hurt'],
      ['Hurt'],
      ['Defeated'],
    ]);
    expect(() => gm('rollGhostburnCheck', { characterId: guard, check: { trick: 'Search' } })).toThrow(
      'Defeated',
    );
    expect(derivedThreat({ wits: 'MODERATE', fort: 'MODERATE' })).toBe(6);
  });

  test('editing an ability neither fells nor revives', () => {
    const { vex, hurt, player, hitPointsOf } = ghostburnTable({ strength: 5 });
    const withStrength = (strength) => (
      player('editGhostburnSheet', { characterId: vex, strength }),
      hitPointsOf(vex)
    );
    hurt(vex, 20);
    expect(withStrength(1)).toBe(1);
    hurt(vex, 1);
    expect(withStrength(5)).toBe(0);
  });

  test.each([
    { threat: 5 },
    { strength: 6 },
    { signatureTricks: ['Moonwalk'] },
    { augments: [{ name: 'Vague' }] },
    { weapons: ['Axe', 'axe'].map((name) => ({ name, group: 'BLADES', damage: 1 })) },
  ])('a sheet refuses %j', (edits) => {
    const { vex, player } = ghostburnTable();
    expect(refusalOf(() => player('editGhostburnSheet', { characterId: vex, ...edits }))).toBe(
      'BAD_USER_INPUT',
    );
  });
});

describe("Death's Door", () => {
  test('calls for an injury once a scene, which Resilience can lessen', () => {
    const { vex, hurt, answer, prompts, gm, table } = ghostburnTable({ strength: 5, resilience: 5 });
    hurt(vex, 43);
    expect(answer('INJURY', [5, 5]).verdict.outcome.name).toBe('Terrible injury');
    answer('LESSEN_INJURY', [8, 7]);
    expect(table.character(vex).conditions).toMatchObject([
      { name: 'Traumatized', source: 'Significant injury' },
    ]);
    hurt(vex, 1);
    expect(prompts()).toEqual([]);
    gm('endScene');
    hurt(vex, 1);
    expect(prompts()).toEqual(['INJURY']);
  });

  test('a 2 or 3 is no injury, and gives Luck back', () => {
    const { vex, hurt, answer, prompts, sheetOf } = ghostburnTable({ luckSpent: 1 });
    hurt(vex, 18);
    answer('INJURY', [1, 2]);
    expect([sheetOf(vex).luckSpent, prompts()]).toEqual([0, []]);
  });
});

describe('Dying', () => {
  function dying() {
    const scene = ghostburnTable();
    scene.afflict(scene.vex, 'Bleeding');
    scene.hurt(scene.vex, 20);
    scene.gm('startTurns');
    return { ...scene, nextRound: () => [1, 2].forEach(() => scene.gm('nextTurn')) };
  }

  test('more marks than Resilience is death', () => {
    const { vex, answer, nextRound, conditionsOf, sheetOf, prompts } = dying();
    answer('DYING', FAIL);
    expect([sheetOf(vex).marks, conditionsOf(vex).includes('Dying')]).toEqual([2, true]);
    nextRound();
    answer('DYING', FAIL);
    nextRound();
    expect(conditionsOf(vex)).toContain('Dead');
    expect(prompts()).not.toContain('DYING');
  });

  test('a pass is Stabilized, at 1 hit point', () => {
    const { vex, answer, conditionsOf, hitPointsOf } = dying();
    expect(answer('DYING', PASS).details).toContain('Vex is stabilized');
    expect([hitPointsOf(vex), conditionsOf(vex)]).toEqual([
      1,
      ["Death's Door", 'Prone', 'Movement Restricted'],
    ]);
  });

  test('Luck can take back the fatal mark', () => {
    const { vex, answer, nextRound, player, hitPointsOf } = dying();
    answer('DYING', FAIL);
    nextRound();
    player('spendGhostburnLuck', { seq: answer('DYING', [5, 5]).seq });
    expect(hitPointsOf(vex)).toBe(1);
  });

  test('neither First Aid nor Luck on an earlier save raises the dead', () => {
    const { vex, answer, nextRound, player, gm, table } = dying();
    const { seq } = answer('DYING', [5, 5]);
    nextRound();
    answer('DYING', FAIL);
    expect(() => player('spendGhostburnLuck', { seq })).toThrow('marks have changed');
    const characterId = table.add(table.gm, { name: 'Medic' });
    const aid = gm('rollGhostburnCheck', { characterId, targetId: vex, check: { trick: 'First Aid' } }, PASS);
    expect(() => gm('giveGhostburnFirstAid', { seq: aid.seq })).toThrow('Vex is dead');
  });

  test('applying Dying and Stabilized moves the hit points', () => {
    const { vex, afflict, hitPointsOf, table } = ghostburnTable();
    expect(['Dying', 'Stabilized'].map((name) => (afflict(vex, name), hitPointsOf(vex)))).toEqual([0, 1]);
    expect(table.character(vex).conditions).toEqual([]);
  });
});

test('one grade of cover replaces the other, for the same observer', () => {
  const { vex, guard, afflict, table } = ghostburnTable();
  afflict(guard, 'Full Cover');
  afflict(guard, 'Full Cover', { observerId: vex });
  afflict(guard, 'Partial Cover');
  expect(table.character(guard).conditions).toMatchObject([
    { name: 'Full Cover', observerId: vex },
    { name: 'Partial Cover' },
  ]);
});

test('Luck on an earlier Life Threatening check does not raise the dead', () => {
  const { vex, afflict, gm, answer, player } = ghostburnTable();
  afflict(vex, 'Life Threatening');
  gm('startTurns');
  const { seq } = answer('LIFE_THREATENING', [5, 5]);
  afflict(vex, 'Dead');
  expect(() => player('spendGhostburnLuck', { seq })).toThrow('has died since');
});
