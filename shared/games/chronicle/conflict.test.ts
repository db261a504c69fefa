import { describe, expect, test } from 'vitest';
import { chronicleTable, KNIGHT, MAIL, ranks } from '../../../test/support/chronicle.ts';
import { refusalOf } from '../../../test/support/table.ts';
import { setAttitude } from '../../features/characters/commands.ts';
import { amendRoll } from '../../features/checks/amend.ts';
import { nextTurn, startTurns } from '../../features/turns/commands.ts';

function facing(sheet) {
  const table = chronicleTable(KNIGHT);
  table.edit(table.lady, sheet);
  return Object.assign(table, { base: (check) => table.preview(check, { targetId: table.lady }).base });
}

test('the ability picks the defense', () => {
  const { base } = facing({
    abilities: ranks({ Awareness: [3, { Notice: 1 }], Agility: 4, Status: 5 }),
    armour: MAIL,
  });
  expect(base({ weapon: 'Sword' })).toBe("8: Isaude's Combat Defense");
  expect(base({ ability: 'Deception' })).toBe("10: Isaude's Intrigue Defense");
  expect(base({ ability: 'Stealth' })).toBe("13: Isaude's passive Awareness (Notice)");
  expect(base({ ability: 'Athletics', passiveAbility: 'Agility' })).toBe("16: Isaude's passive Agility");
  expect(base({ ability: 'Healing' })).toBe('Challenging (9): the default');
});

test.each([{ difficulty: 0 }, { against: 'INTRIGUE_DEFENSE' }, { passiveAbility: 'Language (None)' }])(
  'only a GM can set an attack against %j',
  (check) => {
    const table = facing({});
    const attack = (seat) => table.roll({ weapon: 'Sword', ...check }, [], { seat, targetId: table.lady });
    expect([table.ann, table.gm].map((seat) => refusalOf(() => attack(seat)))).toEqual([
      'FORBIDDEN',
      undefined,
    ]);
  },
);

test("a player's influence takes Deception or Persuasion", () => {
  const table = facing({});
  const damage = (ability) =>
    table.preview({ ability, against: 'INTRIGUE_DEFENSE' }, { targetId: table.lady }).terms.damage;
  expect(['Fighting', 'Deception'].map(damage)).toEqual([null, 2]);
});

describe('a passive result on a hidden sheet', () => {
  function spyOn(check) {
    const table = facing({});
    const abilities = ranks({ Awareness: [3, { Notice: 1, Empathy: 2 }], Fighting: [6, { Axes: 3 }] });
    const aimed = { targetId: table.npc('Spy', { abilities }) };
    const chosen = { ability: 'Stealth', ...check };
    return { table, chosen, aimed, seen: table.preview(chosen, aimed) };
  }

  test.each([{}, { passiveAbility: 'Awareness', passiveSpecialty: 'notice' }])('is open for %j', (check) => {
    expect(spyOn(check).seen.base).toBe("13: Spy's passive Awareness (Notice)");
  });

  test.each([
    [{ passiveSpecialty: 'Empathy' }, 14],
    [{ passiveAbility: 'Awareness' }, 12],
    [{ passiveAbility: 'Fighting', passiveSpecialty: 'Axes' }, 27],
    [{ ability: 'Will', against: 'PASSIVE_RESULT', passiveSpecialty: 'Empathy' }, 14],
  ])('is a hidden difficulty when a player picks %j', (check, difficulty) => {
    const { table, chosen, aimed, seen } = spyOn(check);
    expect(seen).toMatchObject({ difficultyHidden: true, base: null, difficulty: null, terms: null });
    expect(refusalOf(() => table.roll(chosen, [], { ...aimed, visibility: 'SECRET' }))).toBe('FORBIDDEN');
    expect(table.roll(chosen, [], aimed).verdict.margin).toBeNull();
    expect(table.log(table.gm).at(-1).check.terms.difficulty).toBe(difficulty);
  });

  test('is open when a GM asks for it', () => {
    const { table, chosen, aimed } = spyOn({ passiveAbility: 'Fighting' });
    const request = { characterIds: [table.knight], check: chosen, ...aimed };
    const [answering] = table.send(table.gm, 'requestChronicleTest', request).addedIds;
    expect(table.preview({}, { answering }).base).toBe("24: Spy's passive Fighting");
  });
});

test("the target's own roll meets one test of its kind", () => {
  const table = facing({});
  const oppose = (ability, options = {}) =>
    table.roll({ ability, opposing: true }, [6, 5], {
      seat: table.bo,
      characterId: table.lady,
      ...options,
    });
  expect(refusalOf(() => oppose('Awareness', { visibility: 'BLIND' }))).toBe('BAD_USER_INPUT');
  const { seq } = oppose('Awareness');
  expect(table.base({ weapon: 'Sword' })).toBe("6: Isaude's Combat Defense");
  expect(table.base({ ability: 'Stealth' })).toBe("11: Isaude's own Awareness roll");
  table.run(table.gm, amendRoll, { seq, extras: [{ kind: 'MODIFIER', amount: 1 }] });
  expect(table.roll({ ability: 'Stealth' }, [6, 5], { targetId: table.lady }).verdict.margin).toBe(-1);
  expect(table.base({ ability: 'Stealth' })).toContain('passive');
});

test("in turns, a dodge meets every attack until the dodger's next turn", () => {
  const table = facing({});
  table.run(table.gm, startTurns, { characterIds: [table.knight, table.lady] });
  table.run(table.gm, nextTurn);
  table.roll({ ability: 'Agility', opposing: true }, [6, 6], { seat: table.bo, characterId: table.lady });
  table.roll({ weapon: 'Sword' }, [], { targetId: table.lady });
  expect(table.base({ weapon: 'Sword' })).toBe("12: Isaude's own Agility roll");
  table.run(table.gm, nextTurn);
  expect(table.base({ weapon: 'Sword' })).toBe("6: Isaude's Combat Defense");
});

test.each([
  ['AFFECTIONATE', 1, -2, 5],
  ['FRIENDLY', 2, -1, 3],
  ['AMIABLE', 3, 0, 1],
  ['INDIFFERENT', 4, 0, 0],
  ['DISLIKE', 5, 1, -2],
  ['UNFRIENDLY', 6, 2, -4],
  ['MALICIOUS', 7, 3, -6],
])(
  '%s takes %i off influence, and adds %i to Deception and %i to Persuasion',
  (attitude, rating, ...modifiers) => {
    const table = facing({ abilities: ranks({ Persuasion: 8 }) });
    table.run(table.ann, setAttitude, { characterId: table.knight, towardId: table.lady, attitude });
    const modifier = (ability) => table.preview({ ability }, { targetId: table.lady }).terms.modifier;
    expect(['Deception', 'Persuasion'].map(modifier)).toEqual(modifiers);
    const { seq } = table.roll({ ability: 'Persuasion' }, Array(8).fill(1), {
      seat: table.bo,
      characterId: table.lady,
      targetId: table.knight,
    });
    table.send(table.bo, 'dealChronicleHit', { seq });
    expect(table.sheet().hits[0].amount).toBe(8 - rating);
  },
);

describe('an attack that names no weapon', () => {
  const ARMS = [
    { name: 'Old sword', specialty: 'Long Blades', damage: 2 },
    { name: 'Longsword', specialty: 'Long Blades', damage: 4 },
    { name: 'Cudgel', damage: 3 },
    { name: 'Bow', ability: 'Marksmanship', specialty: 'Bows', damage: 5 },
  ];

  test.each([
    ['Fighting', 'long blades', 'Fighting (Longsword)', '4D+2B', 4],
    ['Fighting', 'Bludgeons', 'Fighting (Cudgel)', '4D', 3],
    ['Fighting', null, 'Fighting unarmed', '4D', 1],
    ['Marksmanship', null, 'Marksmanship (Bow)', '2D', 5],
    ['Marksmanship', 'Thrown', 'Marksmanship (Thrown)', '2D', null],
  ])('with %s (%s) is %s', (ability, specialty, title, pool, damage) => {
    const table = chronicleTable({ ...KNIGHT, weapons: ARMS });
    const { check } = table.roll({ ability, specialty }, [], { targetId: table.lady });
    expect(check).toMatchObject({ title, pool, terms: { damage } });
  });

  test('is no attack without a target', () => {
    const check = chronicleTable(KNIGHT).preview({ ability: 'Fighting', specialty: 'Long Blades' });
    expect(check).toMatchObject({ title: 'Fighting (Long Blades)', terms: { damage: null } });
  });
});

test('the defeated roll only for what befalls them, unless a GM allows more', () => {
  const table = chronicleTable({ ...KNIGHT, damage: 9 });
  const attack = (options) => table.roll({ weapon: 'Sword' }, [], { targetId: table.lady, ...options });
  expect(attack).toThrow('ruled out by Defeated');
  expect(refusalOf(() => table.roll({ ability: 'Endurance' }))).toBeUndefined();
  expect(refusalOf(() => attack({ seat: table.gm, waive: ['FORBID:Defeated'] }))).toBeUndefined();
});

test('the defeated in intrigue deal no influence, and can still fight', () => {
  const table = chronicleTable({ ...KNIGHT, influence: 6 });
  const trying = (check) => refusalOf(() => table.roll(check, [], { targetId: table.lady }));
  expect([{ ability: 'Persuasion' }, { weapon: 'Sword' }].map(trying)).toEqual(['FORBIDDEN', undefined]);
});

test('a wound that was thought safe is refused once it would kill', () => {
  const table = chronicleTable();
  const characterId = table.knight;
  for (const amount of [3, 3]) table.send(table.gm, 'harmChronicleCharacter', { characterId, amount });
  const wound = (unlessFatal) =>
    table.send(table.ann, 'takeChronicleHit', {
      characterId,
      hitId: table.sheet().hits[0].id,
      wound: true,
      unlessFatal,
    });
  wound(true);
  expect(() => wound(true)).toThrow('would now kill');
  expect(wound(false).details).toContain('Aldric is dead');
});
