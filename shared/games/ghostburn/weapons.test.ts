import { describe, expect, test } from 'vitest';
import { ghostburnTable, PISTOL } from '../../../test/support/ghostburn.ts';
import { refusalFrom } from '../../../test/support/refusal-from.ts';
import { TRICKS } from './tricks.ts';

const figures = (text) => {
  const [minimum, normal, maximum] = text.split('/').map(Number);
  return text === '-' ? null : { minimum, normal, maximum };
};

// Each gun as the book prints it: optimal ranges, then Single Shot, Burst Fire and Full Auto.
// prettier-ignore
const GUNS = [
  ['Argentis Desert Viper', 'NEARBY FAR', '8/12/18 - -'],
  ['Ranco .357 Equalizer', 'CLOSE NEARBY', '6/12/18 - -'],
  ['Sterling Elite .45', 'CLOSE NEARBY', '6/10/15 - -'],
  ['EZTech Punisher Lite', 'CLOSE NEARBY', '5/8/12 - -'],
  ['Ranco Defender .380', 'CLOSE', '4/8/12 - -'],
  ['Ranco Ripper AP9', 'CLOSE NEARBY', '- 6/9/15 -'],
  ['Salvati Carino 9mm', 'CLOSE NEARBY', '5/8/12 - -'],
  ['Uzog MP Mk-3', 'CLOSE NEARBY', '- 5/8/14 -'],
  ['Argentis Falco', 'FAR', '15/25/40 - -'],
  ['Graham PX-90 Carbine', 'NEARBY FAR', '8/15/23 9/18/28 12/20/30'],
  ['Salvati Duro Carbine', 'NEARBY FAR', '9/18/25 10/20/30 -'],
  ['Graham M21-S', 'NEARBY', '4/8/12 6/10/15 -'],
  ['Uzog Mini Mk-9', 'NEARBY', '5/8/12 7/12/18 -'],
  ['Graham H6', 'CLOSE', '7/12/18 - -'],
  ['Ranco 12G Dominator', 'CLOSE', '8/12/20 - -'],
];

test.each(GUNS)('the %s can be entered, with its ranges and figures', (name, optimal, modes) => {
  const [range, secondRange = null] = optimal.split(' ');
  const [single, burstFigures, autoFigures] = modes.split(' ').map(figures);
  const gun = { name, group: 'SMALL_ARMS', range, secondRange, figures: single, burstFigures, autoFigures };
  const { preview } = ghostburnTable({ weapons: [gun] });
  const dealt = ['Single Shot', 'Burst Fire', 'Full Auto'].map(
    (trick) => preview({ trick }).check.terms.attack?.figures ?? null,
  );
  expect(dealt).toEqual([single, burstFigures, autoFigures]);
  const trick = single ? 'Single Shot' : 'Burst Fire';
  const unhindered = ['CLOSE', 'NEARBY', 'FAR'].filter(
    (each) => preview({ trick, range: each }).check.terms.steps === 0,
  );
  expect(unhindered.join(' ')).toBe(optimal);
});

test.each([
  ['a gun with only a base', PISTOL, 'Single Shot', '4/8/20'],
  ['a burst with only a base', { ...PISTOL, burstDamage: 9 }, 'Burst Fire', '9/18/45'],
  ['printed figures beside a base', { ...PISTOL, figures: figures('8/12/18') }, 'Single Shot', '8/12/18'],
  ['a knife', { name: 'Knife', group: 'BLADES', damage: 1 }, 'Melee Strike', '4/8/20'],
  [
    'a blade that ignores Strength',
    { name: 'Whip', group: 'BLADES', figures: figures('12/24/60') },
    'Melee Strike',
    '12/24/60',
  ],
])('%s', (_what, weapon, trick, dealt) => {
  const { preview } = ghostburnTable({ strength: 3, weapons: [weapon] });
  expect(preview({ trick }).check.terms.attack.figures).toEqual(figures(dealt));
});

test('a gun with no firing mode is refused at its figures', () => {
  const refusal = refusalFrom(() => ghostburnTable({ weapons: [{ name: 'Prop', group: 'RIFLES' }] }));
  expect(refusal.blame.field).toBe('weapons.0.figures');
});

test('a scope adds the next band beyond each optimal range', () => {
  const { preview } = ghostburnTable({
    weapons: [{ ...PISTOL, range: 'NEARBY', secondRange: 'FAR', scope: true }],
  });
  const steps = ['CLOSE', 'NEARBY', 'FAR', 'BEYOND_FAR'].map(
    (range) => preview({ trick: 'Single Shot', range }).check.terms.steps,
  );
  expect(steps).toEqual([1, 0, 0, 0]);
});

test.each([
  [0, [14, 20, 26]],
  [1, [14, 14, 20]],
  [2, [14, 14, 14]],
])('with Recoil ignored %i times, three shots are against %j', (recoilIgnored, targets) => {
  const { gm, roll } = ghostburnTable({ weapons: [{ ...PISTOL, recoilIgnored }] });
  gm('startTurns');
  expect(targets.map(() => roll({ trick: 'Single Shot' }).check.terms.target)).toEqual(targets);
});

test("a gun's gear bonus counts only with that gun, and does not add to other gear", () => {
  const weapons = [{ ...PISTOL, name: 'Wired', gearBonus: 2 }, PISTOL];
  const { preview } = ghostburnTable({ weapons, gear: [{ name: 'Goggles', skill: 'FIREARMS' }] });
  expect(weapons.map(({ name }) => preview({ trick: 'Single Shot', weapon: name }).check.pool)).toEqual([
    '2d10+4',
    '2d10+3',
  ]);
});

test('an SMG gains nothing from both hands, and a rifle cannot be used for Dual Shot', () => {
  const { preview } = ghostburnTable({
    weapons: [
      { ...PISTOL, smg: true },
      { name: 'Rifle', group: 'RIFLES', damage: 9 },
    ],
  });
  expect(() => preview({ trick: 'Single Shot', shifts: ['two-handed-grip'] })).toThrow('no shift');
  expect(() => preview({ trick: 'Dual Shot', weapon: 'Rifle' })).toThrow('suits Dual Shot');
});

describe('damage by outcome', () => {
  // Every weapon here, and a punch, deals 2/4/10. The figures are for a Fade, a Success and a Cool Success.
  const BY_THE_BOOK = {
    'Burst Fire': [2, 4, 10],
    'Crippling Shot': [4, 4, 4],
    'Dazzling Strike': [2, 2, 2],
    'Dual Shot': [10, 10, 20],
    'Finishing Move': [4, 10, 10],
    'Full Auto': [4, 4, 10],
    'Leaping Strike': [4, 4, 10],
    'Melee Strike': [4, 4, 10],
    'Single Shot': [4, 4, 10],
    'Strafing Run': [4, 4, 4],
    'Unarmed Strike': [4, 4, 10],
  };
  const weapons = [
    { ...PISTOL, damage: 2, burstDamage: 2, autoDamage: 2 },
    { name: 'Knife', group: 'BLADES' },
  ];

  function armed(guardSheet = {}) {
    const scene = ghostburnTable(
      { weapons, signatureTricks: TRICKS.filter((each) => each.signature).map(({ name }) => name) },
      { threat: 20, ...guardSheet },
    );
    /** Vex has +2, so at Easy these faces are a Fade, a Success and a Cool Success. */
    const attack = (check, outcome) =>
      scene.gm(
        'rollGhostburnCheck',
        { characterId: scene.vex, targetId: scene.guard, check: { ...check, level: 'EASY' } },
        [
          [1, 1],
          [4, 4],
          [9, 9],
        ][outcome],
      );
    return {
      ...scene,
      attack,
      offers: (check) => [0, 1, 2].map((outcome) => attack(check, outcome).verdict.damage),
    };
  }

  test.each(TRICKS.map(({ name }) => name))('%s', (trick) => {
    expect(armed().offers({ trick })).toEqual(BY_THE_BOOK[trick] ?? [null, null, null]);
  });

  test('an improvised attack pairs the three outcomes with the three figures', () => {
    expect(armed().offers({ skill: 'MELEE', tags: ['Attack'] })).toEqual([2, 4, 10]);
  });

  test('armour Reduces both hits of a Cool Dual Shot', () => {
    const { attack, gm, guard, sheetOf } = armed({ armour: [{ name: 'Vest', against: ['SMALL_ARMS'] }] });
    gm('dealGhostburnDamage', { seq: attack({ trick: 'Dual Shot' }, 2).seq });
    expect(sheetOf(guard).damage).toBe(8);
  });

  test('a Dual Shot at two targets hits each, behind their own cover', () => {
    const { attack, offers, afflict, gm, table, guard, vex, sheetOf } = armed();
    const split = { trick: 'Dual Shot', twoTargets: true };
    expect(offers(split)).toEqual([4, 4, 10]);
    const other = table.add(table.gm, { name: 'Other', npc: true });
    afflict(other, 'Partial Cover');
    const deal = (check, otherTargetIds) =>
      gm('dealGhostburnDamage', { seq: attack(check, 2).seq, otherTargetIds });
    expect(refusalFrom(() => deal({ trick: 'Dual Shot' }, [other])).reason).toBe('TOO_MANY');
    expect(refusalFrom(() => deal(split, [other, vex])).reason).toBe('TOO_MANY');
    deal(split, [other]);
    expect([sheetOf(guard).damage, sheetOf(other).damage]).toEqual([10, 4]);
  });

  test('a Cool Finishing Move kills, whatever the armour', () => {
    const { attack, gm, guard, vex, conditionsOf, hitPointsOf, prompts } = armed({
      armour: [{ name: 'Jacket', against: ['BLADES'] }],
    });
    const deal = (targetId) =>
      gm('dealGhostburnDamage', { seq: attack({ trick: 'Finishing Move' }, 2).seq, targetId });
    deal(guard);
    expect([hitPointsOf(guard), conditionsOf(guard)]).toEqual([0, ['Dead']]);
    deal(vex);
    expect([hitPointsOf(vex), conditionsOf(vex), prompts()]).toEqual([0, ['Dead'], []]);
  });

  test('armour against Blunt Force Reduces a punch', () => {
    const { attack, gm, guard, sheetOf } = armed({ armour: [{ name: 'Leather', against: ['BLUNT_FORCE'] }] });
    gm('dealGhostburnDamage', { seq: attack({ trick: 'Unarmed Strike' }, 1).seq });
    expect(sheetOf(guard).damage).toBe(2);
  });
});

const ALL = ['BLADES', 'BLUNT_FORCE', 'SMALL_ARMS', 'RIFLES'];

test.each([
  [{ against: ALL }, ['Movement Impaired'], 1],
  [{ against: ALL, slows: false }, [], 2],
  [{ against: ['BLADES'] }, [], 2],
  [{ against: ['BLADES'], slows: true }, ['Movement Impaired'], 1],
])('armour %j brings %j, and a move leaves %i AP', (armour, conditions, left) => {
  const { gm, player, vex, conditionsOf, sheetOf } = ghostburnTable({
    armour: [{ name: 'Suit', ...armour }],
  });
  gm('startTurns');
  player('takeGhostburnAction', { characterId: vex, action: 'MOVE' });
  expect([conditionsOf(vex), sheetOf(vex).actionPoints]).toEqual([conditions, left]);
});
