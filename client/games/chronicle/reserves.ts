import {
  composureOf,
  healthOf,
  isDead,
  maxComposure,
  maxHealth,
} from '../../../shared/games/chronicle/sheet.ts';
import type { Sheet } from '../../../shared/games/chronicle/types.ts';
import type { Reserve } from '../../table/game-ui.ts';

const reserve = (label: string, left: number, most: number): Reserve => ({
  label,
  left,
  most,
  tone: left === most ? 'good' : left > most / 3 ? 'mixed' : 'bad',
});

export const healthReserve = (sheet: Sheet): Reserve => ({
  ...reserve('Health', healthOf(sheet), maxHealth(sheet)),
  // Wounds kill whatever Health is left.
  ...(isDead(sheet) && { tone: 'bad', state: 'Dead' }),
});

export const composureReserve = (sheet: Sheet): Reserve =>
  reserve('Composure', composureOf(sheet), maxComposure(sheet));
