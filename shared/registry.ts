import { chronicle } from './games/chronicle/game.ts';
import type { Game } from './engine/game.ts';
import { ghostburn } from './games/ghostburn/game.ts';
import { refuse } from './basics/refusal.ts';
import type { Command } from './engine/command.ts';

const registered = [ghostburn, chronicle] as const;

export const GAMES: readonly Game[] = registered;
export type GameCommand = (typeof registered)[number]['commands'][number];

export const gameOf = ({ game }: { game: string }): Game =>
  GAMES.find(({ id }) => id === game) ??
  refuse('BAD_USER_INPUT', `This server has no game called "${game}".`);

/** Undefined for the commands that every game has. */
export const gameOwning = (command: Command): Game | undefined =>
  GAMES.find(({ commands }) => commands.includes(command));
