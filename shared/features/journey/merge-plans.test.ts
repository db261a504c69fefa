import { expect, test } from 'vitest';
import { openJourney } from '../../../test/support/journey.ts';
import { completePlan } from './defaults.ts';
import { mergePlans } from './merge-plans.ts';

const [A, B, C, X, Y] = ['A', 'B', 'C', 'X', 'Y'].map((name) => ({ name, distance: 5 }));
const planOf = (parts) => completePlan({ party: [{ characterId: 'ann' }], legs: [A, B, C], ...parts });
const merge = (mine, theirs) => mergePlans(planOf({}), planOf(mine), planOf(theirs));

test.each([
  [{ name: 'Home' }, { hoursPerDay: 9 }, { name: 'Home', hoursPerDay: 9 }],
  [
    { legs: [A, { ...B, distance: 9 }, C] },
    { legs: [A, { ...B, terrain: 'HILLS' }, C] },
    { legs: [A, { ...B, distance: 9, terrain: 'HILLS' }, C] },
  ],
  [{ legs: [A, B, C, X] }, { legs: [A, B, Y] }, { legs: [A, B, Y, X] }],
  [{ legs: [B, C] }, { legs: [A, B, C, X] }, { legs: [B, C, X] }],
  [{ legs: [B, A, C] }, { legs: [A, B, X] }, { legs: [B, A, X] }],
  [{ party: [{ characterId: 'bo' }] }, { name: 'Home' }, { party: [{ characterId: 'bo' }], name: 'Home' }],
  [
    { party: [{ characterId: 'ann', burden: 'HEAVY' }] },
    { party: [{ characterId: 'ann', equipped: false }, { characterId: 'bo' }] },
    { party: [{ characterId: 'ann', burden: 'HEAVY', equipped: false }, { characterId: 'bo' }] },
  ],
])('changes to different things both land, in either order (%#)', (one, other, both) => {
  const expected = { plan: planOf(both), collisions: [] };
  expect([merge(one, other), merge(other, one)]).toEqual([expected, expected]);
});

test('two legs added at once both stay', () => {
  expect(merge({ legs: [A, B, C, X] }, { legs: [A, B, C, Y] }).plan).toEqual(
    planOf({ legs: [A, B, C, Y, X] }),
  );
});

test.each([
  [{ name: 'Home' }, { name: 'Away' }, 'the name'],
  [{ legs: [A, X, C] }, { legs: [A, Y, C] }, 'leg 2'],
  [{ legs: [A, C] }, { legs: [A, Y, C] }, 'the legs'],
  [{ legs: [B, A, C] }, { legs: [{ ...A, terrain: 'HILLS' }, B, C] }, 'the legs'],
  [{ party: [] }, { party: [{ characterId: 'ann', burden: 'HEAVY' }] }, 'the party'],
])('changes to one thing collide (%#)', (mine, theirs, what) => {
  expect(merge(mine, theirs)).toEqual({ plan: planOf(mine), collisions: [what] });
});

test('an edit that names the plan it began from wipes nothing', () => {
  const table = openJourney('GHOSTBURN');
  table.setOut({ legs: [A, B] });
  const basedOn = table.state.journey.plan;
  const edit = (edits) => table.act('editJourney', { plan: { ...basedOn, ...edits }, basedOn });
  edit({ name: 'Home' });
  edit({ legs: [A, X] });
  expect(() => edit({ name: 'Away' })).toThrow(expect.objectContaining({ reason: 'STALE' }));
  expect(table.state.journey.plan).toMatchObject({ name: 'Home', legs: [A, X] });
});
