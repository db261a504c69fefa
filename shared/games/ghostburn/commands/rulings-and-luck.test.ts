import { describe, expect, test } from 'vitest';
import { ghostburnTable, PISTOL } from '../../../../test/support/ghostburn.ts';
import { refusalFrom } from '../../../../test/support/refusal-from.ts';

const SEARCH = { trick: 'Search' };

describe("a GM's ruling", () => {
  test("sets aside the dice of a player's own roll, and can be taken back", () => {
    const { roll, gm, player } = ghostburnTable();
    const { seq } = roll(SEARCH, [1, 2]);
    expect(refusalFrom(() => player('ruleGhostburnCheck', { seq, ruling: 'TRIVIAL' })).code).toBe(
      'FORBIDDEN',
    );
    const rule = (ruling) => gm('ruleGhostburnCheck', { seq, ruling });
    expect(rule('TRIVIAL')).toMatchObject({
      verdict: { outcome: { name: 'Success' }, total: null },
      details: ['It was 5: Glitch.', 'Ruled trivial by the GM'],
    });
    expect(refusalFrom(() => rule('TRIVIAL')).reason).toBe('NO_EFFECT');
    expect(rule('IMPOSSIBLE').verdict.outcome.name).toBe('Fail');
    expect(rule(null).verdict).toMatchObject({ outcome: { name: 'Glitch' }, total: 5 });
  });

  test("is not a player's to make beforehand", () => {
    const { roll } = ghostburnTable();
    expect(refusalFrom(() => roll({ ...SEARCH, ruling: 'TRIVIAL' })).code).toBe('FORBIDDEN');
  });

  test('on a request is in the log even when the difficulty is hidden', () => {
    const { gm, player, table, vex } = ghostburnTable();
    gm('requestGhostburnCheck', { check: { ...SEARCH, ruling: 'IMPOSSIBLE' }, hideDifficulty: true });
    expect(
      player('rollGhostburnCheck', { characterId: vex, answering: table.state.requests[0].id }),
    ).toMatchObject({
      verdict: { outcome: { name: 'Fail' } },
      details: ['Ruled impossible by the GM'],
    });
  });

  test('on those off the ladder spares the others who are asked', () => {
    const { gm, afflict, table, vex, guard } = ghostburnTable();
    afflict(guard, 'Agony');
    const check = { ...SEARCH, level: 'EXTREME', decideOffLadder: true };
    gm('requestGhostburnCheck', { characterIds: [vex, guard], check });
    const answering = table.state.requests[0].id;
    expect(gm('rollGhostburnCheck', { characterId: vex, answering }, [5, 5]).verdict.total).toBe(12);
    expect(gm('rollGhostburnCheck', { characterId: guard, answering }).details).toEqual([
      'Ruled impossible, as it is off the ladder',
    ]);
  });
});

describe('Luck that would change nothing', () => {
  function spend(faces, { use = 'BONUS', hidden = false, by = 'player' } = {}) {
    const scene = ghostburnTable();
    const { gm, roll, guard, vex, sheetOf } = scene;
    gm('editCharacter', { characterId: guard, difficultyHidden: hidden });
    const { seq } = roll(SEARCH, faces, { targetId: guard });
    try {
      return scene[by]('spendGhostburnLuck', { seq, use }).verdict.outcome.name;
    } catch ({ reason }) {
      expect(sheetOf(vex).luckSpent).toBe(0);
      return reason;
    }
  }

  test('is refused', () => {
    expect([spend([1, 1]), spend([5, 5]), spend([10, 10])]).toEqual(['NO_EFFECT', 'Fade', 'NO_EFFECT']);
    expect(spend([7, 7], { use: 'FADE' })).toBe('NO_EFFECT');
  });

  test('is spent against a hidden difficulty, unless the outcome in sight is already the best', () => {
    const hidden = true;
    expect([spend([1, 1], { hidden }), spend([10, 10], { hidden })]).toEqual(['Glitch', 'NO_EFFECT']);
    expect(spend([1, 1], { hidden, by: 'gm' })).toBe('NO_EFFECT');
  });

  test('is refused alike on any blind result', () => {
    const messages = [
      [1, 1],
      [5, 5],
      [10, 10],
    ].map((faces) => {
      const { roll, player } = ghostburnTable();
      const { seq } = roll(SEARCH, faces, { visibility: 'BLIND' });
      return refusalFrom(() => player('spendGhostburnLuck', { seq })).message;
    });
    expect(new Set(messages).size).toBe(1);
  });
});

test.each([
  [[9, 9], 5],
  [[10, 10], 8],
])("First Aid on %j leaves %i hit points: a Cool Success adds the medic's Medicine", (faces, left) => {
  const { table, roll, player, hurt, hitPointsOf } = ghostburnTable({ medicine: 3 });
  const patient = table.add(table.gm, { name: 'Patient' });
  hurt(patient, 20);
  player('giveGhostburnFirstAid', { seq: roll({ trick: 'First Aid' }, faces, { targetId: patient }).seq });
  expect(hitPointsOf(patient)).toBe(left);
});

test('only a GM deals a hit that was rolled in secret and then revealed', () => {
  const { roll, player, gm, guard, sheetOf } = ghostburnTable({ weapons: [PISTOL] });
  const secret = roll({ trick: 'Single Shot' }, [7, 7], { targetId: guard, visibility: 'SECRET' });
  const { seq } = player('revealRoll', { seq: secret.seq });
  expect(refusalFrom(() => player('dealGhostburnDamage', { seq })).code).toBe('FORBIDDEN');
  gm('dealGhostburnDamage', { seq });
  expect(sheetOf(guard).damage).toBe(8);
});
