import { expect, test } from 'vitest';
import { ghostburnTable } from '../../../../test/support/ghostburn.ts';
import { refusalFrom } from '../../../../test/support/refusal-from.ts';

const SHEET = {
  signatureTricks: ['Leaping Strike'],
  weapons: [{ name: 'Knife', group: 'BLADES', damage: 1 }],
};

/** Vex, who is Off Balance, hits the guard with a Move trick for 6. */
function leap(more = {}) {
  const scene = ghostburnTable(SHEET);
  scene.afflict(scene.vex, 'Off Balance');
  const entry = scene.roll({ trick: 'Leaping Strike' }, [9, 9], { targetId: scene.guard, ...more });
  return { ...scene, entry, deal: (by = scene.player) => by('dealGhostburnDamage', { seq: entry.seq }) };
}

test('a Move trick gives nothing until the Off Balance check is passed', () => {
  const { deal, player, entry, answer, hitPointsOf, guard, table } = leap();
  expect(table.state.requests).toMatchObject([{ label: 'Off Balance: stay up, or lose Leaping Strike' }]);
  expect(refusalFrom(deal).reason).toBe('ROLL_OWED');
  expect(refusalFrom(() => player('spendGhostburnLuck', { seq: entry.seq })).reason).toBe('ROLL_OWED');
  answer('BALANCE', [9, 9]);
  deal();
  expect(hitPointsOf(guard)).toBe(24);
});

test('a fall loses the trick, unless a GM deals its hit', () => {
  const { deal, gm, answer, hitPointsOf, guard } = leap();
  expect(answer('BALANCE', [1, 1]).details).toContain('Vex falls, so Leaping Strike does not happen');
  expect(refusalFrom(deal).message).toBe('Vex has fallen, so a GM decides whether Leaping Strike counts.');
  deal(gm);
  expect(hitPointsOf(guard)).toBe(24);
});

test('Luck that passes the check brings the trick back', () => {
  const { deal, player, answer, hitPointsOf, guard } = leap();
  const { seq } = answer('BALANCE', [2, 2]);
  expect(player('spendGhostburnLuck', { seq }).details).toContain(
    'Vex stays up after all, so Leaping Strike stands',
  );
  deal();
  expect(hitPointsOf(guard)).toBe(24);
});

test('a fall costs no trick that needs no move', () => {
  const { answer, roll, player, guard, hitPointsOf } = leap();
  answer('BALANCE', [1, 1]);
  const { seq } = roll({ trick: 'Melee Strike' }, [10, 10], { targetId: guard });
  player('dealGhostburnDamage', { seq });
  expect(hitPointsOf(guard)).toBe(15);
});

test('the check does not name a private trick', () => {
  const { table } = leap({ visibility: 'PRIVATE' });
  expect(table.state.requests).toMatchObject([
    { label: 'Off Balance: stay up, or lose the move', cause: { type: 'BALANCE', trick: null } },
  ]);
});
