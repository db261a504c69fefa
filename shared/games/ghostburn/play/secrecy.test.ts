// Hidden numbers and hidden NPCs change what a player sees, and never what the rules do.
import { expect, test } from 'vitest';
import { ghostburnTable, PISTOL } from '../../../../test/support/ghostburn.ts';

const SHOT = { trick: 'Single Shot' };

test('a hit reads the same to a player whether or not hidden armour held', () => {
  const [bare, armoured] = [[], [{ name: 'Vest', against: ['SMALL_ARMS'] }]].map((armour) => {
    const { roll, player, guard, table } = ghostburnTable({ weapons: [PISTOL] }, { threat: 13, armour });
    const seen = player('dealGhostburnDamage', { seq: roll(SHOT, [7, 7], { targetId: guard }).seq });
    const { summary, details } = table.log(table.gm).at(-1);
    return { seen, told: [summary, ...details] };
  });
  expect(armoured.seen).toEqual(bare.seen);
  expect(bare.seen.facts).toMatchObject([{ type: 'harmed', amount: null, reserve: null }]);
  expect([bare.told, armoured.told]).toEqual([
    ['Guard takes 8 damage (Pistol): 65 → 57 HP', 'Normal damage'],
    ['Guard takes 4 damage (Pistol): 65 → 61 HP', 'Minimum damage, Reduced by Vest'],
  ]);
});

test("a player's First Aid heals an NPC by their hidden Resilience, and shows no number", () => {
  const { gm, player, afflict, hurt, vex, guard, hitPointsOf } = ghostburnTable({}, { resilience: 4 });
  hurt(guard, 20);
  afflict(guard, 'Bleeding');
  const [answering] = gm('requestGhostburnCheck', {
    check: { trick: 'First Aid', level: 'EASY' },
    targetId: guard,
  }).addedIds;
  const { seq } = player('rollGhostburnCheck', { characterId: vex, answering }, [5, 5]);
  const { summary, details } = player('giveGhostburnFirstAid', { seq });
  expect([summary, ...details]).toEqual([
    'Guard is stabilized by First Aid',
    'Guard: Bleeding ends',
    'Guard is Healthy',
  ]);
  expect(hitPointsOf(guard)).toBe(17);
});

test('an attack ends Hidden toward an NPC whom the player cannot see, and does not say so', () => {
  const { afflict, gm, roll, vex, guard, table } = ghostburnTable({ weapons: [PISTOL] });
  gm('editCharacter', { characterId: guard, hidden: true });
  afflict(vex, 'Hidden', { observerId: guard });
  expect(roll(SHOT).details).toEqual([]);
  expect(table.character(vex).conditions).toEqual([]);
});

test('Stress toward a hidden NPC is checked all the same, by a GM and in private', () => {
  const { afflict, gm, player, answer, vex, guard, table, ann } = ghostburnTable({}, { wits: 'SEVERE' });
  gm('editCharacter', { characterId: guard, hidden: true });
  afflict(vex, 'Stress', { source: 'Sneak', observerId: guard });
  gm('startTurns');
  expect(table.view(ann).requests).toEqual([]);
  player('nextTurn');
  expect(answer('STRESS', [1, 1]).check.terms.target).toBe(26);
  expect(table.log(ann).at(-1)).toMatchObject({ summary: 'Mara rolls privately', details: [], patch: [] });
  expect(table.character(vex).conditions).toEqual([]);
});

test('a player owes a Stress check whose level is hidden', () => {
  const { afflict, gm, player, vex, guard } = ghostburnTable();
  gm('editCharacter', { characterId: guard, difficultyHidden: true });
  afflict(vex, 'Stress', { source: 'Sneak', observerId: guard });
  gm('startTurns');
  expect(() => player('nextTurn')).toThrow('owes a check');
});

test.each([28, 30])(
  "the hourly check does not tell a Defeated NPC's hit points, after %i damage",
  (amount) => {
    const { afflict, hurt, gm, guard, prompts } = ghostburnTable();
    afflict(guard, 'Critical Condition');
    hurt(guard, amount);
    gm('passTime', { minutes: 60 });
    expect(prompts()).toEqual([]);
  },
);
