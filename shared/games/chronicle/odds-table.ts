import type { Chance } from '../../dice/chance.ts';
import { chronicleTest } from './calculator.ts';
import { chanceOfSuccess } from './outcomes.ts';
import { DIFFICULTIES } from './tables.ts';

/** A rank's exact chance against each difficulty from Easy up, with no other dice or modifier. */
export const oddsOfRank = (rank: number): { difficulty: number; chance: Chance }[] =>
  DIFFICULTIES.slice(1).map(({ target: difficulty }) => ({
    difficulty,
    chance: chanceOfSuccess(chronicleTest({ testDice: rank, difficulty }).terms),
  }));
