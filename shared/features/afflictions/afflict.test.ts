import { describe, expect, test } from 'vitest';
import { ghostburnTable } from '../../../test/support/ghostburn.ts';
import { refusalOf } from '../../../test/support/table.ts';
import { LIMITS } from '../../basics/limits.ts';

describe('whoever causes a condition', () => {
  function held(more) {
    const scene = ghostburnTable();
    const { table, ann, afflict, vex } = scene;
    const holder = table.add(table.gm, { name: 'Brute', npc: true, ...more });
    const { seq } = afflict(vex, 'Restrained', { sourceId: holder });
    const told = () => table.entryFor(ann, table.events[seq - 1]).facts.flatMap(({ lines }) => lines);
    const holderFor = (seat) => table.view(seat).characters[0].conditions.map(({ sourceId }) => sourceId);
    return { ...scene, holder, told, holderFor };
  }

  test('is linked by id, through a change of name, until they are deleted', () => {
    const { ann, gm, holder, told, holderFor } = held();
    expect(told()).toEqual(['Vex: Restrained from Brute, until removed']);
    gm('editCharacter', { characterId: holder, name: 'Captain' });
    expect(holderFor(ann)).toEqual([holder]);
    gm('deleteCharacter', { characterId: holder });
    expect(holderFor(ann)).toEqual([null]);
  });

  test('stays a secret while hidden, though the condition is in sight', () => {
    const { table, ann, player, vex, holder, told, holderFor } = held({ hidden: true });
    expect(told()).toEqual(['Vex: Restrained, until removed']);
    player('applyCondition', { characterIds: [vex], name: 'Prone' });
    expect([holderFor(ann)[0], holderFor(table.gm)[0]]).toEqual([null, holder]);
    const blame = (sourceId) => () =>
      player('applyCondition', { characterIds: [vex], name: 'Prone', sourceId });
    expect([holder, 'nobody'].map(blame).map(refusalOf)).toEqual(['NOT_FOUND', 'NOT_FOUND']);
  });
});

test('the limit on conditions holds a person, and not what follows from a roll', () => {
  const { table, gm, afflict, answer, conditionsOf, vex } = ghostburnTable();
  gm('defineCondition', { name: 'Muddy', stacks: true });
  afflict(vex, 'Suffocating');
  while (table.character(vex).conditions.length < LIMITS.conditionsPerCharacter) afflict(vex, 'Muddy');
  expect(refusalOf(() => afflict(vex, 'Muddy'))).toBe('LIMIT_EXCEEDED');
  gm('startTurns');
  answer('SUFFOCATING', [2, 2]);
  expect(conditionsOf(vex)).toContain('Unconscious');
  expect(refusalOf(() => afflict(vex, 'Suffocating'))).toBeUndefined();
});
