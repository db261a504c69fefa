import { describe, expect, test } from 'vitest';
import { chronicleTable, KNIGHT, ranks } from '../../../../test/support/chronicle.ts';
import { recapOf } from '../../../../test/support/recap.ts';
import { refusalOf } from '../../../../test/support/table.ts';
import { applyCondition } from '../../../features/afflictions/commands.ts';
import { amendRoll } from '../../../features/checks/amend.ts';
import { defineCondition } from '../../../features/conditions/commands.ts';
import { revealRoll } from '../../../features/rolls/commands.ts';
import { endScene } from '../../../features/scenes/commands.ts';
import { endTurns, nextTurn, startTurns } from '../../../features/turns/commands.ts';
import { undo } from '../../../features/undo/commands.ts';
import { composureOf, healthOf } from '../sheet.ts';

const VICTIM = { abilities: ranks({ Endurance: 3 }), armour: [{ name: 'Leather', rating: 2 }] };
const FIGHTER = {
  abilities: ranks({ Fighting: 3, Athletics: 3 }),
  weapons: [{ name: 'Axe', damageAbility: 'Athletics', damage: 1 }],
};
// 16 against a Combat Defense of 6 is three degrees.
const THREE_DEGREES = [6, 6, 4];

const take = (table, trade = {}) =>
  table.send(table.ann, 'takeChronicleHit', {
    characterId: table.knight,
    hitId: table.sheet().hits[0].id,
    ...trade,
  });

function struck(edits = {}, attacker = {}) {
  const table = chronicleTable({ ...VICTIM, ...edits });
  const characterId = table.npc('Raider', FIGHTER, attacker);
  const { seq } = table.roll({ weapon: 'Axe' }, THREE_DEGREES, {
    seat: table.gm,
    characterId,
    targetId: table.knight,
  });
  table.send(table.gm, 'dealChronicleHit', { seq });
  return table;
}

describe('Endurance 3 in armour 2, hit for 4 × 3 degrees', () => {
  test.each([
    [{}, 0, ['Defeated']],
    [{ injuries: 2 }, 5, ['Injured']],
    [{ wound: true }, 9, ['Wounded']],
  ])('taking %j leaves Health %i', (trade, health, conditions) => {
    const table = struck();
    expect(table.sheet().hits).toMatchObject([{ amount: 10, source: 'Raider' }]);
    take(table, trade);
    expect([healthOf(table.sheet()), table.inForce(), table.sheet().hits]).toEqual([health, conditions, []]);
  });

  test.each([{ injuries: 2 }, { injuries: 1, wound: true }, { frustration: 1 }])(
    'with 2 injuries already, %j is refused',
    (trade) => {
      expect(refusalOf(() => take(struck({ injuries: 2 }), trade))).toBe('BAD_USER_INPUT');
    },
  );

  test('a third wound is death, and the dead do not roll', () => {
    const table = struck({ wounds: 2 });
    expect(take(table, { wound: true })).toMatchObject({
      summary: 'Aldric takes a fatal wound',
      details: ['Aldric is dead'],
    });
    expect(refusalOf(() => table.roll({ ability: 'Will' }))).toBe('FORBIDDEN');
  });

  test("the choice is the victim's own", () => {
    const table = struck();
    const input = { characterId: table.knight, hitId: table.sheet().hits[0].id };
    expect(refusalOf(() => table.send(table.bo, 'takeChronicleHit', input))).toBe('FORBIDDEN');
  });

  test('a hit that still waits when the scene ends is taken in full', () => {
    const table = struck();
    expect(table.run(table.gm, endScene).details).toContain('Aldric is defeated');
    expect(table.sheet().hits).toEqual([]);
  });

  test('the log tells what got through, and then how it was borne', () => {
    const table = struck();
    expect(table.log(table.bo).at(-1)).toMatchObject({
      summary: 'Raider hits Aldric',
      details: [
        'Aldric faces 10 damage',
        'That is 12 damage, less 2 for armour',
        'Aldric must choose how to bear it',
      ],
    });
    expect(take(table, { injuries: 2 }).summary).toBe(
      'Aldric bears 10 damage with 2 injuries: Health 5 of 9',
    );
  });

  test('a hidden attacker is not named, and only GMs have their id', () => {
    const table = struck({}, { hidden: true });
    const { attackerId } = table.sheet().hits[0];
    expect(table.character(attackerId).name).toBe('Raider');
    const seen = JSON.stringify([table.view(table.ann), table.log(table.ann)]);
    expect([seen.includes('Raider'), seen.includes(attackerId)]).toEqual([false, false]);
    take(table);
    expect(table.sheet().hits).toEqual([]);
  });
});

describe('a hit on a minor NPC', () => {
  function attack(faces = THREE_DEGREES, options = {}) {
    const table = chronicleTable(FIGHTER);
    const guard = table.npc('Guard', VICTIM);
    const roll = table.roll({ weapon: 'Axe' }, faces, { targetId: guard, ...options });
    const deal = (seat = table.ann, more = {}) =>
      table.send(seat, 'dealChronicleHit', { seq: roll.seq, ...more });
    return { table, guard, roll, deal };
  }

  test('it lands at once, and players learn only that they fall', () => {
    const { roll, deal } = attack();
    expect(roll.verdict.damage).toBe(12);
    expect(deal()).toMatchObject({
      summary: 'Aldric hits Guard',
      details: ['Guard takes a hit', 'Guard is defeated'],
    });
  });

  test('players get the same facts whether hidden armour holds, the hit lands or it waits', () => {
    const seen = [{ armour: [{ name: 'Plate', rating: 20 }] }, {}, { minor: false }].map((edits) => {
      const { table, guard, deal } = attack([2, 2, 2]);
      table.edit(guard, edits);
      const { facts } = deal();
      const { damage, hits } = table.sheet(guard);
      return {
        lines: facts.map(({ type, lines, amount }) => [type, lines, amount]),
        came: [damage, hits.length],
      };
    });
    expect(seen.map(({ came }) => came)).toEqual([
      [0, 0],
      [2, 0],
      [0, 1],
    ]);
    for (const { lines } of seen)
      expect(lines).toEqual([
        ['hitDealt', ['Aldric hits Guard'], undefined],
        ['harmed', ['Guard takes a hit'], null],
      ]);
  });

  test('it is dealt once, unless that is undone', () => {
    const { table, guard, deal } = attack([2, 2, 2]);
    const { seq } = deal();
    expect(refusalOf(deal)).toBe('CONFLICT');
    table.run(table.ann, undo, { seq });
    expect(healthOf(table.sheet(guard))).toBe(9);
    deal();
    expect(healthOf(table.sheet(guard))).toBe(7);
  });

  test('an amendment says that the hit already dealt no longer fits', () => {
    const { table, roll, deal } = attack();
    deal();
    const { details } = table.run(table.gm, amendRoll, {
      seq: roll.seq,
      extras: [{ kind: 'DIFFICULTY', amount: 5 }],
    });
    expect(details.at(-1)).toContain('Undo');
  });

  test('a bystander cannot deal it, and only a GM can redirect it', () => {
    const { table, deal } = attack();
    expect(refusalOf(() => deal(table.bo))).toBe('FORBIDDEN');
    expect(refusalOf(() => deal(table.ann, { targetId: table.lady }))).toBe('FORBIDDEN');
    deal(table.gm, { targetId: table.lady });
    expect(table.sheet(table.lady).hits).toMatchObject([{ amount: 12 }]);
  });

  test('only a GM deals one that was rolled in secret and then revealed', () => {
    const table = chronicleTable(KNIGHT);
    const secret = table.roll({ weapon: 'Sword' }, [6, 6, 6], { targetId: table.lady, visibility: 'SECRET' });
    const { seq } = table.run(table.ann, revealRoll, { seq: secret.seq });
    const dealing = (seat) => refusalOf(() => table.send(seat, 'dealChronicleHit', { seq }));
    expect([table.ann, table.bo, table.gm].map(dealing)).toEqual(['FORBIDDEN', 'FORBIDDEN', undefined]);
  });

  test('a miss, a secret roll and a blind one deal nothing', () => {
    expect(refusalOf(attack([1, 1, 1]).deal)).toBe('BAD_USER_INPUT');
    expect(refusalOf(attack(THREE_DEGREES, { visibility: 'SECRET' }).deal)).toBe('CONFLICT');
    expect(refusalOf(attack(THREE_DEGREES, { visibility: 'BLIND' }).deal)).toBe('FORBIDDEN');
  });
});

test('harm from no roll meets armour unless it pierces', () => {
  const table = chronicleTable(VICTIM);
  for (const harm of [{ amount: 2 }, { amount: 5 }, { amount: 5, piercing: true }])
    table.send(table.gm, 'harmChronicleCharacter', { characterId: table.knight, ...harm });
  expect(table.sheet().hits.map(({ amount }) => amount)).toEqual([3, 5]);
});

test("a condition's damage over time ignores armour", () => {
  const table = chronicleTable(VICTIM);
  table.run(table.gm, defineCondition, { name: 'Burning', damageAtTurnStart: 2 });
  table.run(table.gm, applyCondition, { name: 'Burning', characterIds: [table.knight] });
  table.run(table.gm, startTurns, { characterIds: [table.knight] });
  table.run(table.gm, nextTurn);
  expect(table.sheet().hits).toMatchObject([{ amount: 2, source: 'Burning' }]);
});

describe('intrigue', () => {
  function swayed() {
    const table = chronicleTable({ abilities: ranks({ Will: 3 }) });
    table.edit(table.lady, { abilities: ranks({ Persuasion: 3, Will: 4, Status: 6 }) });
    const sway = (check) =>
      table.roll({ ability: 'Persuasion', ...check }, THREE_DEGREES, {
        seat: table.bo,
        characterId: table.lady,
        targetId: table.knight,
      });
    table.send(table.bo, 'dealChronicleHit', { seq: sway({ specialty: 'Convince' }).seq });
    return Object.assign(table, { sway });
  }

  test("influence is the technique's rank for each degree", () => {
    const { sway } = swayed();
    const checks = [{}, { specialty: 'convince' }, { specialty: 'Taunt' }, { influenceAbility: 'Status' }];
    expect(checks.map((check) => sway(check).verdict.damage)).toEqual([9, 12, 6, 18]);
    expect(sway({ influenceAbility: 'status' }).check.title).toBe('Persuasion with influence from Status');
  });

  test('it wears down Composure, less the disposition', () => {
    const table = swayed();
    take(table);
    expect([composureOf(table.sheet()), healthOf(table.sheet())]).toEqual([1, 6]);
  });

  test('frustration softens it, and costs dice on Deception and Persuasion', () => {
    const table = swayed();
    take(table, { frustration: 2 });
    expect(composureOf(table.sheet())).toBe(7);
    expect(
      ['Deception', 'Persuasion', 'Will'].map((ability) => table.preview({ ability }).terms.penaltyDice),
    ).toEqual([2, 2, 0]);
  });
});

describe('what ends', () => {
  const HURT = { damage: 4, influence: 3, injuries: 1, wounds: 1, fatigue: 1, frustration: 1 };

  test.each([
    ['COMBAT', {}, { damage: 0 }],
    ['INTRIGUE', {}, { influence: 0, frustration: 0 }],
    ['INTRIGUE', { frustrationClears: false }, { influence: 0 }],
  ])('%s with the house rules %j restores %j', (kind, rules, restored) => {
    const table = chronicleTable(HURT);
    table.houseRules(rules);
    table.run(table.gm, startTurns, { kind });
    table.run(table.gm, endTurns);
    expect(table.sheet()).toMatchObject({ ...HURT, ...restored });
  });

  test('a scene restores both', () => {
    const table = chronicleTable(HURT);
    table.run(table.gm, endScene);
    expect(table.sheet()).toMatchObject({ ...HURT, damage: 0, influence: 0, frustration: 0 });
  });
});

test.each([
  [{ ability: 'Fighting' }, 2, 3],
  [{ ability: 'Fighting', specialty: 'brawling' }, 5, 6],
  [{ ability: 'Fighting', specialty: 'Spears' }, 5, null],
  [{ ability: 'Marksmanship' }, 5, null],
])('with no weapon, three degrees of %o at Athletics %i deal %s', (check, Athletics, damage) => {
  const table = chronicleTable({ abilities: ranks({ Fighting: 3, Marksmanship: 3, Athletics }) });
  const roll = table.roll(check, THREE_DEGREES, { targetId: table.npc('Raider', {}) });
  expect(roll.verdict.damage).toBe(damage);
});

describe('the turns of Aldric and Isaude', () => {
  test.each([
    ['COMBAT', { damage: 6 }, {}, ['1: Isaude', '2: Isaude', '3: Isaude']],
    ['COMBAT', {}, { wounds: 2 }, ['1: Aldric', '2: Aldric', '3: Aldric']],
    ['COMBAT', { influence: 6 }, {}, ['1: Aldric', '1: Isaude', '2: Aldric']],
    ['INTRIGUE', { influence: 6 }, {}, ['1: Isaude', '2: Isaude', '3: Isaude']],
    ['COMBAT', { damage: 6 }, { damage: 6 }, ['1: Aldric', '1: Isaude', '2: Aldric']],
  ])('in %s, with %j and %j, go %j', (kind, knight, lady, turns) => {
    const table = chronicleTable();
    table.run(table.gm, startTurns, { kind });
    table.edit(table.knight, knight);
    table.edit(table.lady, lady);
    expect(turns.map(() => table.run(table.gm, nextTurn, {}).summary)).toEqual(
      turns.map((turn) => `Round ${turn}'s turn`),
    );
  });

  test('are in the recap with who fell, and initiative is no failed test', () => {
    const table = chronicleTable({ minor: true });
    const before = table.state.seq;
    table.run(table.gm, startTurns, { kind: 'COMBAT' });
    table.roll({ ability: 'Agility', against: 'NOTHING' }, [3, 4]);
    table.send(table.gm, 'harmChronicleCharacter', { characterId: table.knight, amount: 9 });
    expect(recapOf(table, before)).toMatch(/- Combat begins.*\n- Aldric is defeated\n[^]*- Aldric: 1 roll$/);
  });
});
