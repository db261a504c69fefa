// What the rules remember by id or code, and so never by a name or a typed source.
import { describe, expect, test } from 'vitest';
import { ghostburnTable, PISTOL } from '../../../../test/support/ghostburn.ts';

const SHOT = { trick: 'Single Shot' };

describe('breaking free of the guard', () => {
  function held(more = { source: 'guard' }) {
    const scene = ghostburnTable({}, { fort: 'EASY' });
    const { afflict, gm, player, answer, vex, guard } = scene;
    afflict(vex, 'Restrained', typeof more === 'function' ? more(guard) : more);
    gm('startTurns');
    const struggle = () => player('takeGhostburnAction', { characterId: vex, action: 'BREAK_FREE' });
    return { ...scene, struggle, level: () => answer('ESCAPE', [1, 1]).check.terms.level };
  }

  test('is against their Fort after they are renamed, and another NPC takes the name', () => {
    const { gm, guard, table, struggle, level } = held();
    gm('editCharacter', { characterId: guard, name: 'Sergeant Pell' });
    table.add(table.gm, { name: 'Guard', npc: true });
    struggle();
    expect(level()).toBe('EASY');
  });

  test('is against their Fort when they are given by id', () => {
    const { struggle, level } = held((guard) => ({ source: 'an arm lock', sourceId: guard }));
    struggle();
    expect(level()).toBe('EASY');
  });

  test('is against their Fort, unseen, once they are hidden', () => {
    const { gm, guard, vex, table, ann, struggle, level } = held();
    gm('editCharacter', { characterId: guard, hidden: true });
    struggle();
    const { requests, characters } = table.view(ann);
    expect(requests).toMatchObject([{ check: null }]);
    expect(characters).toMatchObject([{ id: vex, conditions: [{ sourceId: null }] }]);
    expect(level()).toBe('EASY');
  });

  test('is Severe once they are deleted', () => {
    const { gm, guard, struggle, level } = held();
    gm('deleteCharacter', { characterId: guard });
    struggle();
    expect(level()).toBe('SEVERE');
  });
});

test('Recoil stays with a gun that is renamed, and not with its old name', () => {
  const { gm, player, roll, vex, sheetOf } = ghostburnTable({
    weapons: [PISTOL, { ...PISTOL, name: 'Spare' }],
  });
  const [fired, spare] = sheetOf(vex).weapons;
  gm('startTurns');
  roll({ ...SHOT, weapon: 'Pistol' });
  player('editGhostburnSheet', { characterId: vex, editWeapons: [{ id: fired.id, name: 'Old Faithful' }] });
  player('editGhostburnSheet', { characterId: vex, editWeapons: [{ id: spare.id, name: 'Pistol' }] });
  expect(['Old Faithful', 'Pistol'].map((weapon) => roll({ ...SHOT, weapon }).check.terms.target)).toEqual([
    20, 14,
  ]);
});

test('Prone with "Off Balance" typed as its source is no fall', () => {
  const { afflict, roll, player, vex, guard, hitPointsOf } = ghostburnTable({
    signatureTricks: ['Leaping Strike'],
    weapons: [{ name: 'Knife', group: 'BLADES', damage: 1 }],
  });
  const { seq } = roll({ trick: 'Leaping Strike' }, [9, 9], { targetId: guard });
  afflict(vex, 'Prone', { source: 'Off Balance' });
  player('dealGhostburnDamage', { seq });
  expect(hitPointsOf(guard)).toBe(24);
});

test('Luck takes back only the Unconscious that its own failure brought', () => {
  const { afflict, gm, player, answer, vex, table } = ghostburnTable();
  afflict(vex, 'Suffocating');
  gm('startTurns');
  const { seq } = answer('SUFFOCATING', [8, 8]);
  afflict(vex, 'Unconscious', { source: 'Suffocating', ending: 'SCENE' });
  player('spendGhostburnLuck', { seq });
  expect(table.character(vex).conditions).toMatchObject([
    { name: 'Suffocating' },
    { name: 'Unconscious', ending: 'SCENE' },
  ]);
});

test('lessening an injury rewrites only the Traumatized that it brought', () => {
  const { afflict, hurt, answer, vex, table } = ghostburnTable({ strength: 5, resilience: 5 });
  hurt(vex, 43);
  answer('INJURY', [5, 5]);
  afflict(vex, 'Agony', { source: 'Terrible injury' });
  answer('LESSEN_INJURY', [8, 7]);
  expect(table.character(vex).conditions).toMatchObject([
    { name: 'Traumatized', source: 'Significant injury', cause: 'SIGNIFICANT_INJURY' },
    { name: 'Agony', source: 'Terrible injury', cause: null },
  ]);
});

test("the scene's Stress is checked with the skill of the trick that it names", () => {
  const { gm, answer } = ghostburnTable();
  gm('applyCondition', { name: 'Stress', scene: true, source: 'entertain' });
  gm('startTurns');
  expect(answer('STRESS', [5, 5]).check).toMatchObject({ title: 'Basic Persuade', terms: { target: 20 } });
});
