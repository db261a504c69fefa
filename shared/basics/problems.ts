// What can be wrong with a typed value, in the words that both the server and a form use after the field's label.
import { figure } from './text.ts';

export const PROBLEMS = {
  empty: 'must not be empty',
  notNumber: 'must be a number',
  notWhole: 'must be a whole number',
  below: (least: number): string => `the least is ${figure(least)}`,
  above: (most: number): string => `the most is ${figure(most)}`,
};
