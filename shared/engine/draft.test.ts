import { describe, expect, test } from 'vitest';
import { ghostburnTable } from '../../test/support/ghostburn.ts';
import { refusalFrom } from '../../test/support/refusal-from.ts';
import { refuse } from '../basics/refusal.ts';
import { rollDice } from '../features/rolls/commands.ts';
import { followUp } from '../features/rolls/throw.ts';
import { registry } from '../registry.ts';
import { Draft } from './draft.ts';
import { GM_VIEWER } from './viewer.ts';

describe('a refusal from behind the screen', () => {
  const SECRET = 'The Lurker has too many dice.';
  const stumble = (draft) => draft.behindTheScreen(() => refuse('TOO_MANY', SECRET));
  const [disclosure] = registry.disclosures;
  const input = { expression: 'd6' };

  test.each([
    ['by itself', stumble],
    ['behind another', (draft) => draft.behindTheScreen(() => stumble(draft))],
    ['inside a disclosure', (draft) => draft.disclose(disclosure, () => stumble(draft))],
  ])('%s, tells only a GM why', (_where, run) => {
    const { table, ann } = ghostburnTable();
    const told = (seat) => refusalFrom(() => table.run(seat, { ...rollDice, run }, input));
    expect(told(table.gm)).toMatchObject({ reason: 'TOO_MANY', message: SECRET });
    expect(told(ann)).toMatchObject({
      reason: 'CONFLICT',
      message: 'That cannot be done just now. A GM who tries it is told why.',
    });
  });

  test.each([
    ['the rest of the command', stumble],
    ['one follow-up', (draft) => followUp(draft, () => stumble(draft))],
  ])("reaches GMs in its own words when it stops %s after a player's roll", (_what, follow) => {
    const { table, ann } = ghostburnTable();
    const run = (draft, parsed) => (rollDice.run(draft, parsed), follow(draft));
    expect(table.run(ann, { ...rollDice, run }, input).details).toEqual([]);
    expect(table.log(table.gm).at(-1).details).toEqual([expect.stringContaining(SECRET)]);
  });
});

test.each([
  ['seats', 100],
  ['characters', 600],
  ['customConditions', 200],
  ['sceneConditions', 40],
  ['requests', 2_000],
  ['scenes', 200],
  ['favourites', 4_000],
  ['webhooks', 5],
])('%s take no more than the %i that their part declares', (part, limit) => {
  const { table } = ghostburnTable();
  const filler = Array.from({ length: limit - 1 }, (_, place) => ({ id: `filler-${place}` }));
  const draft = new Draft(registry, { ...table.state, [part]: filler }, GM_VIEWER, null);
  draft.put(part, { id: 'last' });
  expect(() => draft.put(part, { id: 'extra' })).toThrow(`at most ${limit} `);
});
