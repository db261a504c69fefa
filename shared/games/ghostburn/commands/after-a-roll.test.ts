import { describe, expect, test } from 'vitest';
import { ghostburnTable, PISTOL } from '../../../../test/support/ghostburn.ts';
import { refusalOf } from '../../../../test/support/table.ts';

const SHOT = { trick: 'Single Shot' };
const [FADE, SUCCESS, COOL] = [
  [4, 4],
  [7, 7],
  [10, 10],
];

describe('Luck', () => {
  test('adds 3 on the favored skill: 17 against Hard becomes a Success', () => {
    const { roll, player, guard, sheetOf, vex } = ghostburnTable(
      { presence: 3, persuade: 2, favoredSkill: 'PERSUADE' },
      { wits: 'HARD' },
    );
    const first = roll({ trick: 'Convince' }, [3, 9], { targetId: guard });
    expect([first.total, first.verdict.outcome.name]).toEqual([17, 'Fade']);
    const second = player('spendGhostburnLuck', { seq: first.seq });
    expect([second.faces, second.total, second.verdict.outcome.name]).toEqual([[3, 9], 20, 'Success']);
    expect(sheetOf(vex).luckSpent).toBe(1);
  });

  test('is one point a roll, runs out, and returns with the next evening', () => {
    const { roll, player, gm } = ghostburnTable({ maxLuck: 2 });
    const spend = ({ seq }) => player('spendGhostburnLuck', { seq });
    const first = roll(SHOT);
    expect(spend(first).total).toBe(14);
    expect(() => spend(first)).toThrow('already been spent');
    spend(roll(SHOT));
    expect(() => spend(roll(SHOT))).toThrow('No Luck is left');
    const yesterday = roll(SHOT);
    gm('endEvening');
    expect(() => spend(yesterday)).toThrow('earlier evening');
    expect(spend(roll(SHOT)).total).toBe(14);
  });

  test('turns only a Glitch into a Fade, after any Downgrade', () => {
    const { roll, player, afflict, vex } = ghostburnTable();
    const rescue = ({ seq }) => player('spendGhostburnLuck', { seq, use: 'FADE' });
    expect(() => rescue(roll(SHOT, FADE))).toThrow('Only a Glitch');
    expect(() => rescue(roll({ kind: 'BASIC', ability: 'RESILIENCE', level: 'HARD' }))).toThrow(
      'Only a Glitch',
    );
    afflict(vex, 'Blinded');
    expect(rescue(roll(SHOT, [1, 1])).verdict.outcome.name).toBe('Fade');
  });

  test("is not for someone else's roll, or one whose result is hidden", () => {
    const { roll, player, gm, guard } = ghostburnTable();
    const spend = ({ seq }) => refusalOf(() => player('spendGhostburnLuck', { seq }));
    expect(spend(gm('rollGhostburnCheck', { characterId: guard, check: SHOT }))).toBe('FORBIDDEN');
    expect(spend(roll(SHOT, FADE, { visibility: 'BLIND' }))).toBe('FORBIDDEN');
    expect(spend(roll(SHOT, FADE, { visibility: 'SECRET' }))).toBe('CONFLICT');
  });
});

describe("a hit's damage", () => {
  test.each([
    [SHOT, { weapons: [PISTOL] }, [8, 8, 20]],
    [SHOT, { weapons: [{ ...PISTOL, damage: 9 }] }, [18, 18, 45]],
    [{ trick: 'Unarmed Strike' }, { strength: 3 }, [6, 6, 15]],
    [
      { trick: 'Melee Strike' },
      { strength: 3, weapons: [PISTOL, { name: 'Knife', group: 'BLADES', damage: 1 }] },
      [8, 8, 20],
    ],
    [{ skill: 'FIREARMS', tags: ['Attack'], level: 'MODERATE' }, { weapons: [PISTOL] }, [4, 8, 20]],
    [
      { trick: 'Burst Fire' },
      { agility: 5, firearms: 3, weapons: [PISTOL, { ...PISTOL, name: 'SMG', burstDamage: 6 }] },
      [6, 12, 30],
    ],
  ])('%j', (check, sheet, amounts) => {
    const { roll } = ghostburnTable(sheet);
    expect([[1, 1], FADE, SUCCESS, COOL].map((faces) => roll(check, faces).verdict.damage)).toEqual([
      null,
      ...amounts,
    ]);
  });

  test('is the Minimum on a Fade under the house rule', () => {
    const { roll, gm } = ghostburnTable({ weapons: [PISTOL] });
    gm('setGhostburnHouseRules', { fadeDealsMinimum: true });
    expect(roll(SHOT, FADE).verdict.damage).toBe(4);
  });

  function shootout(guardSheet = {}) {
    const scene = ghostburnTable({ weapons: [{ ...PISTOL, damage: 5 }] }, { threat: 13, ...guardSheet });
    return {
      ...scene,
      shoot: (faces, more) => scene.roll(SHOT, faces, { targetId: scene.guard, ...more }).seq,
    };
  }
  const vest = (against) => ({ armour: [{ name: 'Vest', against }] });

  test.each([
    [['SMALL_ARMS'], false, SUCCESS, 5],
    [['BLADES'], false, SUCCESS, 10],
    [[], true, COOL, 10],
    [['SMALL_ARMS'], true, COOL, 10],
  ])('armour against %j, cover %s', (against, cover, faces, amount) => {
    const { shoot, player, afflict, guard, hitPointsOf } = shootout(vest(against));
    if (cover) afflict(guard, 'Partial Cover');
    player('dealGhostburnDamage', { seq: shoot(faces) });
    expect(65 - hitPointsOf(guard)).toBe(amount);
  });

  test("is dealt once unless undone, and keeps an NPC's numbers from the player", () => {
    const { shoot, player, guard, hitPointsOf } = shootout(vest(['SMALL_ARMS']));
    const seq = shoot(SUCCESS);
    const dealt = player('dealGhostburnDamage', { seq });
    expect([dealt.summary, ...dealt.details]).toEqual(['Guard takes a hit']);
    expect(refusalOf(() => player('dealGhostburnDamage', { seq }))).toBe('CONFLICT');
    expect(refusalOf(() => player('spendGhostburnLuck', { seq }))).toBe('CONFLICT');
    player('undo', { seq: dealt.seq });
    expect(hitPointsOf(guard)).toBe(65);
    player('dealGhostburnDamage', { seq });
    expect(hitPointsOf(guard)).toBe(60);
  });

  test('follows an amendment, and only a GM picks another step', () => {
    const { shoot, player, gm, guard, hitPointsOf } = shootout();
    const seq = shoot(COOL);
    gm('amendRoll', { seq, targetConditions: ['Partial Cover'] });
    expect(refusalOf(() => player('dealGhostburnDamage', { seq, step: 'MAXIMUM' }))).toBe('FORBIDDEN');
    gm('dealGhostburnDamage', { seq, step: 'NORMAL' });
    expect(hitPointsOf(guard)).toBe(60);
  });

  test("is refused for a miss, and for someone else's character", () => {
    const { shoot, player, table } = shootout();
    expect(() => player('dealGhostburnDamage', { seq: shoot([1, 1]) })).toThrow('missed');
    const targetId = table.add(table.join('Bo'), { name: 'Kit' });
    expect(refusalOf(() => player('dealGhostburnDamage', { seq: shoot(COOL, { targetId }) }))).toBe(
      'FORBIDDEN',
    );
  });

  test('is left to a GM when the roll had no target, a picked level, or was secret', () => {
    const { shoot, roll, player, gm, guard, hitPointsOf } = shootout();
    const secret = player('revealRoll', { seq: shoot(SUCCESS, { visibility: 'SECRET' }) }).seq;
    const picked = roll({ skill: 'FIREARMS', tags: ['Attack'], level: 'MODERATE' }, SUCCESS, {
      targetId: guard,
    }).seq;
    for (const seq of [secret, picked, shoot(SUCCESS, { targetId: null })]) {
      expect(refusalOf(() => player('dealGhostburnDamage', { seq, targetId: guard }))).toBe('FORBIDDEN');
      gm('dealGhostburnDamage', { seq, targetId: guard });
    }
    expect(hitPointsOf(guard)).toBe(35);
  });

  test.each([{ trick: 'Grapple' }, { skill: 'PERSUADE', tags: ['Attack'], level: 'EASY' }])(
    'is not offered by %j',
    (check) => {
      expect(shootout().roll(check, COOL).verdict.damage).toBeNull();
    },
  );

  test("a player can take an NPC's hit", () => {
    const { gm, player, guard, vex, hitPointsOf } = shootout({ weapons: [PISTOL] });
    const { seq } = gm('rollGhostburnCheck', { characterId: guard, targetId: vex, check: SHOT }, [1, 1]);
    player('dealGhostburnDamage', { seq });
    expect(hitPointsOf(vex)).toBe(12);
  });
});

test("First Aid is rolled against the patient's Resilience, and stabilizes them", () => {
  const { table, gm, hurt, roll, player, hitPointsOf, conditionsOf } = ghostburnTable();
  const kit = table.add(table.join('Bo'), { name: 'Kit' });
  gm('editGhostburnSheet', { characterId: kit, resilience: 4 });
  hurt(kit, 99);
  const { seq, check } = roll({ trick: 'First Aid' }, SUCCESS, { targetId: kit });
  expect(check.difficulty).toBe('Moderate (14)');
  player('giveGhostburnFirstAid', { seq });
  expect([hitPointsOf(kit), conditionsOf(kit)[0]]).toEqual([7, 'Severely Wounded']);
});

test('a changed roll says what changed it', () => {
  const { roll, player, gm } = ghostburnTable();
  const { seq, revisionLabel } = roll({ trick: 'Search' });
  expect(revisionLabel).toBeNull();
  const lucky = player('spendGhostburnLuck', { seq });
  expect(lucky).toMatchObject({ revision: 'AMENDED', revisionLabel: 'Luck' });
  expect(lucky.summary).toMatch(/^Luck: Vex rolls Search/);
  expect(gm('amendRoll', { seq, extras: [{ kind: 'BONUS' }] }).revisionLabel).toBe('Amended');
});
