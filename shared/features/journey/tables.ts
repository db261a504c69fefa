export const TRAVEL_MODES = [
  'WALKING',
  'HUSTLING',
  'RUNNING',
  'TROT',
  'CANTER',
  'GALLOP',
  'BOAT',
  'SHIP',
  'CITY_TRAFFIC',
  'TRUCK',
  'CAR',
  'MOTORBIKE',
] as const;
export type TravelMode = (typeof TRAVEL_MODES)[number];

export const TERRAINS = [
  'PLAINS',
  'DESERT',
  'HILLS',
  'MOUNTAINS',
  'WETLANDS',
  'LIGHT_WOODS',
  'DENSE_WOODS',
] as const;
export type Terrain = (typeof TERRAINS)[number];

export const PATHS = ['TRACKLESS', 'TRAIL', 'ROAD'] as const;
export type Path = (typeof PATHS)[number];

export const BURDENS = ['NONE', 'MODERATE', 'HEAVY'] as const;
export type Burden = (typeof BURDENS)[number];

export interface ModeRow {
  name: string;
  leaguesPerHour: number;
  by: 'FOOT' | 'HORSE' | 'WATER' | 'MOTOR';
  /** For a pace that can't be held all day: the rule that limits it, and the pace that follows. */
  tiring?: { limit: 'sprintHours' | 'briskHours'; slower: TravelMode };
}

// Every figure in these tables is a whole number of quarters, so their products are exact as doubles.
export const MODE_TABLE: Record<TravelMode, ModeRow> = {
  WALKING: { name: 'Walking', leaguesPerHour: 1, by: 'FOOT' },
  HUSTLING: {
    name: 'Hustling',
    leaguesPerHour: 1.5,
    by: 'FOOT',
    tiring: { limit: 'briskHours', slower: 'WALKING' },
  },
  RUNNING: {
    name: 'Running',
    leaguesPerHour: 2,
    by: 'FOOT',
    tiring: { limit: 'sprintHours', slower: 'HUSTLING' },
  },
  TROT: { name: 'Trot', leaguesPerHour: 3, by: 'HORSE' },
  CANTER: { name: 'Canter', leaguesPerHour: 6, by: 'HORSE', tiring: { limit: 'briskHours', slower: 'TROT' } },
  GALLOP: {
    name: 'Gallop',
    leaguesPerHour: 10,
    by: 'HORSE',
    tiring: { limit: 'sprintHours', slower: 'CANTER' },
  },
  BOAT: { name: 'Boat', leaguesPerHour: 1.5, by: 'WATER' },
  SHIP: { name: 'Ship', leaguesPerHour: 4, by: 'WATER' },
  // Neither game gives speeds for vehicles. Ours come to about 30, 60, 80 and 90 km an hour.
  CITY_TRAFFIC: { name: 'City traffic', leaguesPerHour: 6.25, by: 'MOTOR' },
  TRUCK: { name: 'Truck', leaguesPerHour: 12.5, by: 'MOTOR' },
  CAR: { name: 'Car', leaguesPerHour: 16.5, by: 'MOTOR' },
  MOTORBIKE: { name: 'Motorbike', leaguesPerHour: 18.75, by: 'MOTOR' },
};

/** What leaving the road does to a vehicle, besides the terrain. A house rule. */
export const OFF_ROAD: Record<Path, number> = { TRACKLESS: 1 / 4, TRAIL: 1 / 2, ROAD: 1 };

const OPEN = { TRACKLESS: 1 / 2, TRAIL: 3 / 4, ROAD: 1 };
const ROUGH = { TRACKLESS: 1 / 4, TRAIL: 1 / 2, ROAD: 3 / 4 };

export const TERRAIN_TABLE: Record<Terrain, { name: string; factor: Record<Path, number> }> = {
  PLAINS: { name: 'Plains', factor: { TRACKLESS: 1, TRAIL: 1, ROAD: 1 } },
  DESERT: { name: 'Desert', factor: OPEN },
  HILLS: { name: 'Hills', factor: OPEN },
  MOUNTAINS: { name: 'Mountains', factor: ROUGH },
  WETLANDS: { name: 'Wetlands', factor: ROUGH },
  LIGHT_WOODS: { name: 'Light woods', factor: OPEN },
  DENSE_WOODS: { name: 'Dense woods', factor: ROUGH },
};

export const PATH_NAMES: Record<Path, string> = { TRACKLESS: 'Trackless', TRAIL: 'Trail', ROAD: 'Road' };

export const BURDEN_TABLE: Record<Burden, { name: string; factor: number }> = {
  NONE: { name: 'No burden', factor: 1 },
  MODERATE: { name: 'Moderate burden', factor: 3 / 4 },
  HEAVY: { name: 'Heavy burden', factor: 1 / 2 },
};

export const isAfloat = (mode: TravelMode): boolean => MODE_TABLE[mode].by === 'WATER';

/** Running or galloping, each hour of which calls for a test. */
export const isSprint = (mode: TravelMode): boolean => MODE_TABLE[mode].tiring?.limit === 'sprintHours';

export const isDriven = (mode: TravelMode): boolean => MODE_TABLE[mode].by === 'MOTOR';
