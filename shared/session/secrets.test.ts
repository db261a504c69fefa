// What random play cannot catch: a secret that shows in a flag, a number or a refusal, and not as a word.
import { describe, expect, test } from 'vitest';
import { chronicleTable, KNIGHT } from '../../test/support/chronicle.ts';
import { ghostburnTable, PISTOL } from '../../test/support/ghostburn.ts';
import { refusalOf } from '../../test/support/table.ts';
import { editCharacter } from './commands/characters.ts';
import { undo } from './commands/undo.ts';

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
