// Particular secrets, each in the smallest case. two-worlds.test.ts looks for the rest at random.
import { describe, expect, test } from 'vitest';
import { chronicleTable, KNIGHT, ranks } from '../test/support/chronicle.ts';
import { ghostburnTable, PISTOL } from '../test/support/ghostburn.ts';
import { refusalOf } from '../test/support/table.ts';
import { editCharacter, lendCharacter } from './features/characters/commands.ts';
import { undo } from './features/undo/commands.ts';

function replyTo(act) {
  try {
    return act();
  } catch (error) {
    if (!error.code) throw error;
    return `${error.code}: ${error.message}`;
  }
}

describe('a request that is aimed at a hidden NPC is like one with a hidden difficulty', () => {
  test('in Ghostburn', () => {
    const [aimed, plain] = [true, false].map((isAimed) => {
      const { table, gm, player, ann, vex } = ghostburnTable({ weapons: [PISTOL] });
      const targetId = table.add(table.gm, { name: 'Sniper', npc: true, hidden: true });
      const secret = isAimed ? { targetId } : { hideDifficulty: true };
      const check = { trick: 'Single Shot', level: 'EASY' };
      const [answering] = gm('requestGhostburnCheck', { check, ...secret }).addedIds;
      const { seq } = player('rollGhostburnCheck', { characterId: vex, answering }, [10, 10]);
      const deals = [{}, { targetId }].map((more) =>
        replyTo(() => player('dealGhostburnDamage', { seq, ...more })),
      );
      return [deals, table.log(ann)];
    });
    expect(aimed).toEqual(plain);
  });

  test('in the Chronicle System', () => {
    const [aimed, plain] = [true, false].map((isAimed) => {
      const table = chronicleTable(KNIGHT);
      const { gm, ann, knight, send } = table;
      const targetId = table.npc('Assassin', {}, { hidden: true });
      const [answering] = send(gm, 'requestChronicleTest', {
        characterIds: [knight],
        check: { weapon: 'Sword', difficulty: 6 },
        ...(isAimed ? { targetId } : { hideDifficulty: true }),
      }).addedIds;
      const { seq } = send(ann, 'rollChronicleTest', { characterId: knight, answering });
      return [replyTo(() => send(ann, 'dealChronicleHit', { seq })), table.log(ann)];
    });
    expect(aimed).toEqual(plain);
  });
});

test('a condition toward a hidden NPC is refused like one that is not there', () => {
  const { table, player, afflict, vex, guard } = ghostburnTable();
  const observerId = table.add(table.gm, { name: 'Sniper', npc: true, hidden: true });
  for (const bearer of [vex, guard]) {
    afflict(bearer, 'Partial Cover', { observerId });
    const [{ id }] = table.character(bearer).conditions;
    expect(replyTo(() => player('removeCondition', { id }))).toBe(
      replyTo(() => player('removeCondition', { id: 'condition-1-1' })),
    );
  }
});

test('a condition toward a hidden NPC asks for a save that only GMs know of until the NPC is shown', () => {
  const { table, gm, ann, afflict, vex } = ghostburnTable();
  const observerId = table.add(table.gm, { name: 'Sniper', npc: true, hidden: true });
  afflict(vex, 'Shaken', { observerId });
  const saves = (seatId) => table.view(seatId).requests.flatMap(({ reference }) => reference ?? []);
  gm('startTurns', { characterIds: [vex] });
  for (let turn = 0; turn < 3; turn++) gm('nextTurn');
  expect([ann, table.gm].map(saves)).toEqual([[], ['Shaken']]);

  gm('editCharacter', { characterId: observerId, hidden: false });
  for (let turn = 0; turn < 2; turn++) gm('nextTurn');
  expect(saves(ann)).toEqual(['Shaken']);
});

test('a hidden difficulty cannot be tried with rolls that no GM sees', () => {
  const { gm, roll, guard, vex } = ghostburnTable();
  const tried = (visibility) =>
    refusalOf(() => roll({ trick: 'Convince' }, [], { targetId: guard, visibility }));
  expect(tried('SECRET')).toBeUndefined();
  gm('editCharacter', { characterId: guard, difficultyHidden: true });
  expect(['SECRET', 'PRIVATE'].map(tried)).toEqual(['FORBIDDEN', undefined]);
  const own = { characterId: vex, targetId: guard, check: { trick: 'Convince' }, visibility: 'SECRET' };
  expect(gm('rollGhostburnCheck', own).visibility).toBe('SECRET');
});

test('a hidden level cannot be found by previewing it off the ladder', () => {
  const [easy, severe] = ['EASY', 'SEVERE'].map((level) => {
    const { gm, preview } = ghostburnTable();
    const check = { kind: 'BASIC', level, decideOffLadder: true };
    const [answering] = gm('requestGhostburnCheck', { check, hideDifficulty: true }).addedIds;
    return [-4, -1, 0, 1, 4].map((amount) =>
      replyTo(() => preview({}, { answering, extras: amount ? [{ kind: 'STEP', amount }] : [] })),
    );
  });
  expect(easy).toEqual(severe);
});

test("a borrowed NPC's preview does not show another NPC's ranks", () => {
  const table = chronicleTable();
  const [squire, spy] = [table.npc('Squire'), table.npc('Spy', { abilities: ranks({ Stealth: 6 }) })];
  const lend = (characterId) => table.run(table.gm, lendCharacter, { characterId, seatId: table.ann });
  const helped = () => table.preview({ ability: 'Stealth', helperIds: [spy] }, { characterId: squire }).pool;
  lend(squire);
  expect(helped).toThrow('would give away their numbers');
  lend(spy);
  expect(helped()).toBe('2D+3');
});

test('a hit does not tell whether it got through hidden armour', () => {
  const [through, stopped] = [1, 20].map((rating) => {
    const table = chronicleTable(KNIGHT);
    const targetId = table.npc('Guard', { armour: [{ name: 'Mail', rating }] });
    const { seq } = table.roll({ weapon: 'Sword' }, [2, 2, 2, 2, 1, 1], { targetId });
    const dealt = table.send(table.ann, 'dealChronicleHit', { seq });
    expect(table.sheet(targetId).damage).toBe(rating === 1 ? 3 : 0);
    return [dealt, replyTo(() => table.run(table.ann, undo, { seq: dealt.seq }))];
  });
  expect(stopped).toEqual(through);
});

test('a player deals no hit to an NPC who has gone out of sight', () => {
  const table = chronicleTable(KNIGHT);
  const targetId = table.npc('Guard');
  const { seq } = table.roll({ weapon: 'Sword' }, [6, 6, 6, 6, 6, 6], { targetId });
  table.run(table.gm, editCharacter, { characterId: targetId, hidden: true });
  expect(refusalOf(() => table.send(table.ann, 'dealChronicleHit', { seq }))).toBe('NOT_FOUND');
});

test("a hidden NPC's wish for permission is refused like no request at all", () => {
  const { gm, player, guard } = ghostburnTable();
  gm('editCharacter', { characterId: guard, hidden: true });
  const check = { trick: 'Silent Takedown', level: 'EASY' };
  const [id] = gm('askToRollGhostburnCheck', { characterId: guard, check }).addedIds;
  expect(replyTo(() => player('closeRequest', { id }))).toBe(
    replyTo(() => player('closeRequest', { id: 'request-1-1' })),
  );
});

describe('what the end of a scene leaves of a request', () => {
  function answered(options, faces) {
    const { table, gm, player, vex, guard } = ghostburnTable();
    const watcher = table.join('Cy', 'SPECTATOR');
    gm('editCharacter', { characterId: guard, hidden: true });
    const asked = { check: { trick: 'Search' }, ...options({ vex, guard }) };
    const [answering] = gm('requestGhostburnCheck', asked).addedIds;
    player('rollGhostburnCheck', { characterId: vex, answering }, faces);
    gm('endScene');
    return table.view(watcher).requests;
  }

  test('does not tell that a hidden NPC has yet to answer', () => {
    expect(answered(({ vex, guard }) => ({ characterIds: [vex, guard] }))).toEqual([]);
  });

  test('does not tell how private rolls went', () => {
    const extended = () => ({ visibility: 'PRIVATE', successesNeeded: 1 });
    expect(answered(extended, [10, 10])).toEqual(answered(extended, [1, 1]));
  });
});

test('an amendment does not tell whether it changed a blind result', () => {
  const [changed, same] = ['UPGRADE', 'DOWNGRADE'].map((kind) => {
    const { table, gm, player, ann, vex } = ghostburnTable();
    const [answering] = gm('requestGhostburnCheck', {
      check: { trick: 'Search' },
      visibility: 'BLIND',
    }).addedIds;
    const { seq } = player('rollGhostburnCheck', { characterId: vex, answering }, [1, 1]);
    gm('amendRoll', { seq, extras: [{ kind, amount: 1 }] });
    return table.log(ann).at(-1).patch;
  });
  expect(changed).toEqual(same);
});
