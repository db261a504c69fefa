import { refuse } from '../basics/refusal.ts';
import { CHRONICLE } from './chronicle.ts';
import type { GameUpgrade } from './format-1.ts';
import { GHOSTBURN } from './ghostburn.ts';

const UPGRADES = new Map(Object.entries({ GHOSTBURN, CHRONICLE }));

export const upgradeOf = (game: string): GameUpgrade =>
  UPGRADES.get(game) ?? refuse('BAD_USER_INPUT', 'Format 1 had only Ghostburn and the Chronicle System.');
