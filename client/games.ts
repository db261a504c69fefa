import { chronicle } from './games/chronicle/listing.ts';
import { ghostburn } from './games/ghostburn/listing.ts';

export const GAMES = { GHOSTBURN: ghostburn, CHRONICLE: chronicle };

export type GameId = keyof typeof GAMES;
