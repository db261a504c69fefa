import { expect, test } from 'vitest';
import { ghostburnTable } from '../../../test/support/ghostburn.ts';
import { succeeded } from './success.ts';

test('a Fade or better is a success', () => {
  const { odds } = ghostburnTable().preview({ trick: 'Search' });
  expect(odds.filter((line) => !succeeded(line)).map(({ outcome }) => outcome.code)).toEqual(['GLITCH']);
});

test('a blind roll is no success to the one who cannot see it', () => {
  const { roll } = ghostburnTable();
  const best = (visibility) => roll({ trick: 'Search' }, [10, 10], { visibility }).verdict;
  expect([succeeded(best('PUBLIC')), succeeded(best('BLIND'))]).toEqual([true, false]);
});
