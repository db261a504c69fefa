import { expect, test } from 'vitest';
import { readChat } from '../../client/features/chat/chat.ts';

test.each(['/ sr', '\\sr', '\\ SR', '／sr', '／ｓｒ', '＼sr', '//sr', '\u200b/sr', '\u200e/\u00a0sr'])(
  '%j is read as /sr',
  (command) => {
    expect(readChat(`${command} 1d20 # plot`)).toEqual({
      roll: { expression: '1d20', label: 'plot', visibility: 'SECRET' },
    });
  },
);

test.each([
  '/ secret 1d20',
  '\\st d20 # plot',
  '／rs 4D+1B',
  '/1d20 # plot',
  'sr 1d20',
  '?sr d20',
  '\\w gm hi',
])('%j is refused, and never posted', (typed) =>
  expect(readChat(typed)).toEqual({ error: expect.stringContaining('/sr (only you)') }),
);

test.each(['\\o/', '/ shrug', 'roll 2d6, please', 'br, it is cold', '／(^o^)＼'])('%j is a message', (text) =>
  expect(readChat(text)).toEqual({ text }),
);
