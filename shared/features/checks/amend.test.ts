import { describe, expect, test } from 'vitest';
import { KNIGHT, MAIL } from '../../../test/support/chronicle.ts';
import { ghostburnTable, PISTOL } from '../../../test/support/ghostburn.ts';
import { seededDie } from '../../../test/support/seeded-die.ts';
import { commandNamed, openTable } from '../../../test/support/table.ts';
import { gameOf } from '../../session.ts';

const OWN_CONDITIONS = ['Cursed', 'Marked', 'Blessed'];

function chanceFrom(seed) {
  const die = seededDie(seed);
  const pick = (options) => options[die(options.length) - 1];
  const some = (options, most) => Array.from({ length: die(most + 1) - 1 }, () => pick(options));
  return { die, pick, some, coin: () => die(2) === 1 };
}

const GAMES = {
  GHOSTBURN: {
    commands: ['rollGhostburnCheck', 'editGhostburnSheet', 'setGhostburnHouseRules'],
    effects: ['STEP', 'BONUS', 'DOWNGRADE', 'ACTION_COST'],
    tags: ['Attack', 'Social', 'Visual'],
    telling: ['Suspicious', 'Ally', 'Entertained', 'Break', 'Wounded', 'Total Concealment', 'Blinded'],
    sheet: ({ die, coin }) => ({
      agility: die(5),
      firearms: die(3),
      clearview: coin(),
      wits: coin() ? 'EASY' : 'HARD',
      weapons: [{ ...PISTOL, name: `Pistol ${die(9)}`, gearBonus: die(3) }],
    }),
    houseRules: ({ coin }) => ({
      quickEnvironment: coin(),
      woundsPhysicalOnly: coin(),
      fadeDealsMinimum: coin(),
      doubleTensFinal: coin(),
      countActions: coin(),
    }),
    check: ({ pick }) => ({
      trick: pick(['Single Shot', 'Convince', 'Sense Lies', 'Frighten', 'Sprint', 'Search']),
      range: pick(['CLOSE', 'NEARBY']),
    }),
  },
  CHRONICLE: {
    commands: ['rollChronicleTest', 'editChronicleSheet', 'setChronicleHouseRules'],
    effects: ['MODIFIER', 'PENALTY_DICE', 'DIFFICULTY', 'DAMAGE'],
    tags: ['Attack', 'Sight', 'Agility'],
    telling: ['Unburdened', 'Darkness', 'Dim light', 'Injured'],
    sheet: ({ die, coin }) => ({
      abilities: [
        ...KNIGHT.abilities,
        { name: 'Awareness', rank: 2 + die(3) },
        { name: 'Persuasion', rank: 4 },
      ],
      weapons: [{ ...KNIGHT.weapons[0], damage: die(4) }],
      armour: coin() ? MAIL : [],
      injuries: die(3) - 1,
      fatigue: die(2) - 1,
      destinyMax: 2,
    }),
    houseRules: ({ die, coin }) => ({
      darkPenalty: die(2),
      dimPenalty: die(2) - 1,
      defaultDifficulty: 3 * die(4),
      capBonusDice: coin(),
    }),
    check: ({ pick, coin }, helper) => ({
      ...pick([
        { weapon: 'Sword' },
        ...['Agility', 'Persuasion', 'Stealth', 'Awareness'].map((ability) => ({ ability })),
      ]),
      helperIds: coin() ? [helper] : [],
      destiny: pick([null, null, 'ADD_FIVE']),
    }),
  },
};

/** What the same faces come to in both worlds, or null if the first roll is ruled out or the dice would differ. */
function bothWays(gameId, seed) {
  const kit = GAMES[gameId];
  const game = gameOf({ game: gameId });
  const chance = chanceFrom(seed);
  const { die, pick, some, coin } = chance;
  const [roll, editSheet, setHouseRules] = kit.commands;
  const table = openTable(gameId);
  const ann = table.join('Ann');
  const gm = (name, input) => table.commit(table.gm, commandNamed(name), input);
  const [roller, helper] = ['Vex', 'Rook'].map((name) => table.add(ann, { name }));
  const target = table.add(table.gm, { name: 'Guard', npc: true });
  const builtIn = game.conditions.map(({ name }) => name);
  const anyConditions = (most) => [
    ...some(builtIn, most),
    ...some([...kit.telling, ...OWN_CONDITIONS], most),
  ];

  const rule = (on) => ({ on, kind: pick(kit.effects), amount: pick([-1, 1]), any: some(kit.tags, 1) });
  const define = (name, bases = []) =>
    gm('defineCondition', {
      name,
      rules: [rule('OWN'), rule('AGAINST')],
      stacks: coin(),
      implies: some([...kit.telling, ...bases], 1),
      replaces: some(kit.telling, 1),
      grants: some([...kit.telling, ...bases], 1).map((condition) => ({ condition })),
    });

  function shuffleTable() {
    for (const characterId of [roller, helper, target]) gm(editSheet, { characterId, ...kit.sheet(chance) });
    for (const characterId of [roller, target])
      gm('setAttitude', { characterId, attitude: pick(game.attitudes) });
    gm('editCharacter', { characterId: pick([roller, target]), indoors: coin(), lit: coin() });
    gm('setEnvironment', { conditions: some(game.weather, 2) });
    gm(setHouseRules, kit.houseRules(chance));
  }

  // Straight onto the state, since putting some conditions on does more than that, as Dying takes hit points.
  function give(bearerId, names, observerId = null) {
    const given = names.map((name) => ({
      id: `given-${die(1e6)}`,
      name,
      ending: 'REMOVED',
      untilMinute: null,
      observerId,
    }));
    const characters = table.state.characters.map((each) =>
      each.id === bearerId ? { ...each, conditions: [...each.conditions, ...given] } : each,
    );
    table.state = { ...table.state, characters };
  }

  OWN_CONDITIONS.forEach((name, place) => define(name, OWN_CONDITIONS.slice(0, place)));
  shuffleTable();
  if (gameId === 'GHOSTBURN' && coin()) gm('startTurns', { characterIds: [roller] });
  const hidden = die(4) === 1;
  if (hidden) gm('editCharacter', { characterId: target, hidden });
  give(roller, anyConditions(1));
  give(roller, anyConditions(1), target);
  give(target, anyConditions(1));

  const seat = hidden || coin() ? table.gm : ann;
  const extras = some(kit.effects, 1).map((kind) => ({ kind }));
  const input = { characterId: roller, targetId: target, check: kit.check(chance, helper), extras };
  const faces = Array.from({ length: 12 }, () => die(6));
  const correction = { conditions: anyConditions(2), targetConditions: anyConditions(2) };
  const rollNow = () => table.commit(seat, commandNamed(roll), input, { faces });

  function outcomeOf(act) {
    try {
      const { check, dice, total } = act().roll;
      return { check: { ...check, inputs: null }, dice, total };
    } catch (error) {
      if (!error.reason) throw error;
      return error.reason;
    }
  }

  const [state, entries] = [table.state, table.events.length];
  give(roller, correction.conditions);
  give(target, correction.targetConditions);
  const rolled = outcomeOf(rollNow);
  [table.state, table.events.length] = [state, entries];

  const first = outcomeOf(rollNow);
  // A Destiny point is kept where the added conditions would have left it no dice to help.
  if (!first.check || rolled === 'NO_EFFECT' || rolled.dice?.length !== (rolled.dice && first.dice.length))
    return null;
  const { seq, roll: recorded } = table.events.at(-1);

  shuffleTable();
  if (gameId === 'CHRONICLE') define('Raining');
  // One that the roll did not record counts as it is when it is added, so those stay as they are.
  const had = OWN_CONDITIONS.filter((name) =>
    recorded.check.inputs.definitions.some((each) => each.name === name),
  );
  for (const name of had) define(name);
  if (had.includes('Blessed')) gm('deleteConditionDefinition', { name: 'Blessed' });
  for (const characterId of new Set(some([roller, helper, target], 2)))
    gm('deleteCharacter', { characterId });
  return { first, rolled, amended: outcomeOf(() => gm('amendRoll', { seq, waive: [], ...correction })) };
}

test.each(Object.keys(GAMES))(
  'amending a %s roll with any conditions equals having rolled with them, whatever has changed since',
  (game) => {
    let changed = 0;
    for (let seed = 1; seed <= 100; seed++) {
      const ways = bothWays(game, seed);
      if (!ways) continue;
      expect(ways.amended, `seed ${seed}`).toEqual(ways.rolled);
      if (ways.rolled.check && ways.rolled.check.adjustments.length !== ways.first.check.adjustments.length)
        changed++;
    }
    expect(changed).toBeGreaterThan(25);
  },
  20_000,
);

describe('an amendment', () => {
  test('goes by the house rules of the roll', () => {
    const { gm, roll, guard } = ghostburnTable();
    const { seq } = roll({ trick: 'Convince' }, [7, 7], { targetId: guard });
    gm('setGhostburnHouseRules', { woundsPhysicalOnly: true });
    expect(gm('amendRoll', { seq, conditions: ['Wounded'] }).check.difficulty).toBe('Hard (20)');
  });

  test('takes a condition that was defined since, and keeps it as it then was', () => {
    const { gm, roll } = ghostburnTable();
    const { seq } = roll({ trick: 'Search' });
    gm('defineCondition', { name: 'Cursed', rules: [{ kind: 'BONUS', amount: -2 }] });
    expect(gm('amendRoll', { seq, conditions: ['cursed'] }).total).toBe(10);
    gm('deleteConditionDefinition', { name: 'Cursed' });
    expect(gm('amendRoll', { seq, extras: [{ kind: 'BONUS' }] }).total).toBe(11);
  });

  test('keeps the Luck, the waivers and the ruling that came before it', () => {
    const { gm, player, roll, afflict, vex } = ghostburnTable();
    afflict(vex, 'Agony');
    const { seq } = roll({ trick: 'Search' }, [5, 5]);
    gm('amendRoll', { seq, waive: ['STEP:Agony'] });
    player('spendGhostburnLuck', { seq });
    gm('ruleGhostburnCheck', { seq, ruling: 'TRIVIAL' });
    expect(gm('amendRoll', { seq, conditions: ['Inspired'] }).check.terms).toMatchObject({
      bonus: 4,
      steps: -1,
      ruling: 'TRIVIAL',
    });
  });

  test('is refused if a test that was passed without dice would have needed them', () => {
    const table = openTable('CHRONICLE');
    const gm = (name, input) => table.run(table.gm, commandNamed(name), input);
    const { seq, faces } = gm('rollChronicleTest', {
      check: { dice: { testDice: 6 }, difficulty: 3, automatic: true },
    });
    expect(faces).toEqual([]);
    expect(() => gm('amendRoll', { seq, extras: [{ kind: 'DIFFICULTY', amount: 20 }] })).toThrow(
      'how many dice',
    );
  });
});
