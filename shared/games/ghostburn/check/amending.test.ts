import { expect, test } from 'vitest';
import { ghostburnTable, PISTOL } from '../../../../test/support/ghostburn.ts';

test.each([
  ['NEUTRAL', [], 'FRIENDLY', 'Suspicious', 2],
  ['NEUTRAL', [], 'HOSTILE', 'Break', 1],
  ['NEUTRAL', [], 'FRIENDLY', 'Ally', -1],
  ['HOSTILE', [], 'NEUTRAL', 'Entertained', 0],
  ['HOSTILE', ['Ally'], 'HOSTILE', 'Break', 1],
  ['NEUTRAL', ['Entertained'], 'NEUTRAL', 'Compliant', 0],
  ['NEUTRAL', ['Suspicious'], 'NEUTRAL', 'Entertained', 1],
])('a target who was %s with %j, and is now %s, amended to %s, is %i steps', (was, had, is, added, steps) => {
  const { gm, roll, afflict, guard } = ghostburnTable();
  gm('setAttitude', { characterId: guard, attitude: was });
  for (const name of had) afflict(guard, name);
  const { seq } = roll({ trick: 'Convince' }, [7, 7], { targetId: guard });
  gm('setAttitude', { characterId: guard, attitude: is });
  expect(gm('amendRoll', { seq, targetConditions: [added] }).check.terms.steps).toBe(steps);
});

test.each([
  ['Ally', 'Ally'],
  ['Break', 'Compliant'],
  ['Compliant', 'Ally'],
  ['Entertained', 'Entertained'],
])('the attitude from %s does not count again for %s', (had, added) => {
  const { gm, roll, afflict, guard } = ghostburnTable();
  afflict(guard, had);
  const { seq } = roll({ trick: 'Convince' }, [7, 7], { targetId: guard });
  expect(() => gm('amendRoll', { seq, targetConditions: [added] })).toThrow('changes nothing');
});

test('one amendment can waive Full Cover and give Partial Cover instead', () => {
  const { gm, roll, afflict, guard } = ghostburnTable({ weapons: [PISTOL] });
  afflict(guard, 'Full Cover');
  const { seq } = roll({ trick: 'Single Shot' }, [7, 7], { targetId: guard });
  const correction = { waive: ['FAIL:Target: Full Cover'], targetConditions: ['Partial Cover'] };
  const { terms } = gm('amendRoll', { seq, ...correction }).check;
  expect(terms).toMatchObject({ failsOutright: false, steps: 1, reduced: true });
});

test('a speaker who was unseen already is not unseen twice', () => {
  const { gm, roll, guard } = ghostburnTable();
  gm('setEnvironment', { conditions: ['DARK'] });
  const { seq } = roll({ trick: 'Sense Lies', range: 'NEARBY' }, [7, 7], { targetId: guard });
  expect(() => gm('amendRoll', { seq, conditions: ['Blinded'] })).toThrow('changes nothing');
});

test('a roll can be amended once its weapon or its target is gone', () => {
  const { gm, roll, vex, guard } = ghostburnTable({ weapons: [PISTOL] });
  const rolls = [{ trick: 'Single Shot', weapon: 'Pistol' }, { trick: 'Convince' }].map((check) =>
    roll(check, [7, 7], { targetId: guard }),
  );
  gm('editGhostburnSheet', { characterId: vex, weapons: [] });
  gm('deleteCharacter', { characterId: guard });
  for (const { seq } of rolls)
    expect(gm('amendRoll', { seq, conditions: ['Agony'] }).check.difficulty).toBe('Hard (20)');
});

test.each(['Blinded', 'Unaware'])('someone who rolled %s is not also Vision Impaired', (had) => {
  const { gm, roll, afflict, vex, guard } = ghostburnTable({ weapons: [PISTOL] });
  afflict(vex, had);
  const { seq } = roll({ trick: 'Single Shot' }, [7, 7], { targetId: guard });
  expect(() => gm('amendRoll', { seq, conditions: ['Vision Impairment'] })).toThrow('changes nothing');
});
