import { expect, test } from 'vitest';
import { mergeText, OTHER_VERSION } from './merge-text.ts';

test.each([
  ['different lines', 'a\nb\nc', 'A\nb\nc', 'a\nb\nC', 'A\nb\nC'],
  ['neighbouring lines', 'rope\nlamp', 'long rope\nlamp', 'rope\nlamp oil', 'long rope\nlamp oil'],
  [
    'one sentence',
    'Owes Mara ten coins',
    'Owes Ben ten coins',
    'Owes Mara nine coins',
    'Owes Ben nine coins',
  ],
  ['a new line each', 'rope', 'rope\nlamp', 'rope\naxe', 'rope\nlamp\naxe'],
  ['the first words', '', 'lamp', 'axe', 'lamp\naxe'],
  ['a changed line and a new one', 'rope', 'ropes', 'rope\naxe', 'ropes\naxe'],
  ['the same change', 'rope', 'lamp', 'lamp', 'lamp'],
  ['a save, and more typing from before it', 'rope', 'rope, la', 'rope, lamp', 'rope, lamp'],
  ['a line that one removes and one changes', 'a\nrope\nb', 'a\nb', 'a\nlong rope\nb', 'a\nlong rope\nb'],
  ['a line that one removes', 'a\nb\nc\nd', 'a\nc\nd', 'a\nb\nc\nD', 'a\nc\nD'],
  ['the same word', 'a\n10 coins', 'a\n9 coins', 'a\n12 coins', `a\n9 coins\n${OTHER_VERSION}\n12 coins`],
  ['one number that begins the other', '5', '1', '12', `1\n${OTHER_VERSION}\n12`],
])('%s', (_what, from, first, second, merged) => {
  expect(mergeText(from, first, second)).toBe(merged);
});

test('text too repetitive to compare quickly is kept in both versions', () => {
  const [first, second] = ['a', 'b'].map((mark) => `${mark}${'\nx'.repeat(2000)}\n${mark}`);
  expect(mergeText(`o${'\nx'.repeat(2000)}\no`, first, second)).toBe(`${first}\n${OTHER_VERSION}\n${second}`);
});

test('many long collisions share one allowance, and those beyond it keep both versions', () => {
  const line = (start, end) => `${start}${'.'.repeat(500)}${end}`;
  const twice = (text) => `${text}\nbetween\n${text}`;
  const [from, first, second] = [line('o', 'o'), line('a', 'o'), line('o', 'b')];
  expect(mergeText(twice(from), twice(first), twice(second))).toBe(
    `${line('a', 'b')}\nbetween\n${first}\n${OTHER_VERSION}\n${second}`,
  );
});
