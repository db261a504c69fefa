import {
  BURDEN_TABLE,
  BURDENS,
  MODE_TABLE,
  PATH_NAMES,
  PATHS,
  TERRAIN_TABLE,
  TERRAINS,
  type TravelMode,
} from '../../../shared/features/journey/tables.ts';
import { DISTANCE_UNIT_NAMES, DISTANCE_UNITS } from '../../../shared/features/journey/units.ts';
import { TEMPERATURES } from '../../../shared/features/weather/vocabulary.ts';
import { choices } from '../../ui/choices.ts';

/** A plan made through the API may use a mode that the game does not offer, so the present one is always there. */
export const modeChoices = (offered: readonly TravelMode[], present: TravelMode | null) =>
  choices([...new Set(present ? [...offered, present] : offered)], (mode) => MODE_TABLE[mode].name);

export const TERRAIN_CHOICES = choices(TERRAINS, (terrain) => TERRAIN_TABLE[terrain].name);
export const PATH_CHOICES = choices(PATHS, (path) => PATH_NAMES[path]);
export const BURDEN_CHOICES = choices(BURDENS, (burden) => BURDEN_TABLE[burden].name);
export const UNIT_CHOICES = choices(DISTANCE_UNITS, (unit) => DISTANCE_UNIT_NAMES[unit]);
export const TEMPERATURE_CHOICES = choices(TEMPERATURES);

const QUARTERS: Record<number, string> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };

export const formatFactor = (value: number): string => QUARTERS[value] ?? String(value);
