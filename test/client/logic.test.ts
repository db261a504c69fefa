import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readChat } from '../../client/features/chat/chat.ts';
import { spreadsOf } from '../../client/features/rolls/spread.ts';
import { pathForCode } from '../../client/home/codes.ts';
import { itemsOf } from '../../client/log/items.ts';
import { waitingOn } from '../../client/table/waiting.ts';
import { search } from '../../client/ui/search.ts';
import { clockAdvanced } from '../../shared/features/journey/account-facts.ts';
import { registry } from '../../shared/registry.ts';

describe('the message field', () => {
  test.each([
    ['/r 2d6+3 # sneak', '2d6+3', 'sneak', 'PUBLIC'],
    ['  /ROLL   d20  ', 'd20', undefined, 'PUBLIC'],
    ['/r2d6', '2d6', undefined, 'PUBLIC'],
    ['/rd20#door #2', 'd20', 'door #2', 'PUBLIC'],
    ['/gr d6', 'd6', undefined, 'PRIVATE'],
    ['/br d6', 'd6', undefined, 'BLIND'],
    ['/sr d6 #', 'd6', undefined, 'SECRET'],
  ])('%s rolls', (typed, expression, label, visibility) => {
    expect(readChat(typed)).toEqual({ roll: { expression, label, visibility } });
  });

  test.each(['hello', 'and/or', '/ shrug', ':/r 2d6'])('%s is a message', (text) => {
    expect(readChat(text)).toEqual({ text });
  });

  test.each(['/secret 2d6', '/rr d6', '/constructor'])('%s is never said aloud', (typed) => {
    expect(readChat(typed)).toEqual({ error: expect.stringContaining('There is no /') });
  });
});

test.each([
  [' abcd efgh jkmn ', '/join#abcdefghjkmn'],
  ['http://192.168.1.4:4000/join#ABCD-EFGH-JKMN', '/join#ABCD-EFGH-JKMN'],
  [`https://last-week.example/seat#${'k'.repeat(43)}\n`, `/seat#${'k'.repeat(43)}`],
])('the code %j leads to %s', (typed, path) => {
  expect(pathForCode(typed)).toBe(path);
});

test('search ignores case, accents and word order, and puts names before details', () => {
  const items = [['Knife', 'élan'], ['Great élan'], ['Élan vital'], ['Rope']];
  const find = (typed) =>
    search(
      items,
      typed,
      ([name]) => name,
      ([, detail]) => detail,
    ).map(([name]) => name);
  expect(find(' ELAN')).toEqual(['Élan vital', 'Great élan', 'Knife']);
  expect(find('elan great')).toEqual(['Great élan']);
  expect(find('')).toHaveLength(4);
});

describe('log items', () => {
  const change = (seq, kind, more = {}) => ({
    __typename: 'TableChange',
    seq,
    kind,
    summary: 'x',
    facts: [],
    threadSeq: null,
    undoes: null,
    ...more,
  });
  const roll = (seq, more = {}) => change(seq, 'ROLL', { __typename: 'DiceRoll', firstSeq: seq, ...more });

  test('an advance is one item, placed at its latest entry, and undone as a whole', () => {
    const facts = [{ type: clockAdvanced.name }];
    const items = itemsOf([
      change(1, 'JOURNEY', { facts }),
      roll(2, { threadSeq: 1, facts }),
      roll(3),
      change(4, 'JOURNEY', { threadSeq: 1, facts }),
      change(5, 'UNDO', { threadSeq: 1, undoes: 1 }),
      change(6, 'JOURNEY'),
    ]);
    expect(items.map(({ key, thread, undone }) => [key, thread?.map(({ seq }) => seq), undone])).toEqual([
      [3, undefined, false],
      [1, [1, 2, 4], true],
      [5, undefined, false],
      [6, undefined, false],
    ]);
  });

  test('an advance is completed by its entries that are not listed, which add no item', () => {
    const facts = [{ type: clockAdvanced.name }];
    const [began, first, last] = [
      change(1, 'JOURNEY', { facts }),
      ...[2, 4].map((seq) => roll(seq, { threadSeq: 1, facts })),
    ];
    const steps = [
      last,
      began,
      first,
      change(5, 'UNDO', { threadSeq: 1, undoes: 1 }),
      change(6, 'JOURNEY', { facts }),
    ];
    const items = itemsOf([first, roll(3)], [], { steps });
    expect(items.map(({ key, thread }) => [key, thread])).toEqual([
      [1, [began, first, last]],
      [3, undefined],
    ]);
  });

  test('the facts that have icons exist', () => {
    const source = readFileSync('client/log/icons.ts', 'utf8');
    const names = [...source.matchAll(/^ {2}\['(\w+)', /gm)].map(([, name]) => name);
    expect(names).toContain('defeated');
    expect([...registry.facts.keys()]).toEqual(expect.arrayContaining(names));
  });

  test('an amended roll stays, marked, and an entry with no words is left out', () => {
    const items = itemsOf([
      roll(1),
      change(2, 'CHARACTER', { summary: '' }),
      roll(3, { firstSeq: 1, threadSeq: 1 }),
    ]);
    expect(items.map(({ key, revised }) => [key, revised])).toEqual([
      [1, true],
      [3, false],
    ]);
  });
});

test('a spread counts each face against a fair share, in runs for a big die', () => {
  const dice = (sides, faces) => faces.map((face) => ({ sides, face }));
  const [d6, d100] = spreadsOf([...dice(100, [10, 11]), ...dice(6, [6, 6, 6, 6, 1, 5])]);
  expect(d6.bars.map(({ seen }) => seen)).toEqual([1, 0, 0, 0, 1, 4]);
  expect(d6).toMatchObject({ mean: 5, deviation: expect.closeTo(1.5 / Math.sqrt(35 / 72)) });
  expect(d100.bars.slice(0, 2)).toEqual([
    { from: 1, to: 10, seen: 1, expected: 0.2 },
    { from: 11, to: 20, seen: 1, expected: 0.2 },
  ]);
});

test('the table waits for whoever plays the character, and for a GM only over NPCs', () => {
  const characters = [
    { id: 'lent', npc: false, ownerId: 'ann', borrowerId: 'bo' },
    { id: 'guard', npc: true, ownerId: null, borrowerId: null },
  ];
  const requests = [{ title: 'Notice', askerName: null, waitingFor: ['lent'] }];
  const turns = { order: [{ active: true, gm: false, characterIds: ['guard'] }] };
  const view = { characters, requests, turns, seats: [{ id: 'ann' }, { id: 'bo' }, { id: 'gm' }] };
  const waits = (seatId) =>
    waitingOn({ view, ui: {}, viewer: { seatId }, isGm: seatId === 'gm', canPlay: true });
  expect(['ann', 'bo', 'gm'].map(waits)).toEqual([undefined, 'Roll Notice', 'Your turn']);
});
