import type { Harm } from './schema.ts';

export const HIGHEST_LEVEL = 3;

export const AFFLICTIONS = ['sunburn', 'frostbite'] as const;
export type Affliction = (typeof AFFLICTIONS)[number];

export const FRESH_INTERVAL = { minutes: 0, activity: 'RESTING' } as const;

export const UNHARMED: Harm = {
  sunburn: 0,
  frostbite: 0,
  worstSunburn: 0,
  blisteredUntil: null,
  healerId: null,
  tallies: { exposure: 0, rest: 0, shelter: 0, injuries: FRESH_INTERVAL, wounds: FRESH_INTERVAL },
};

export const DEFAULT_HAZARD_RULES = {
  harshDifficulty: 6,
  extremeDifficulty: 9,
  forcedMarchDifficulty: 6,
  restHours: 4,
};

/** What hazards read and change on a sheet. Endurance caps fatigue and injuries, and that many wounds kill. */
export interface Body {
  endurance: number;
  fatigue: number;
  injuries: number;
  wounds: number;
  harm: Harm;
}

export const isKilled = ({ wounds, endurance }: Body): boolean => wounds >= endurance;

/** A new level. Sunburn's permanent penalties stay, whatever becomes of the level. */
export function withLevel(harm: Harm, affliction: Affliction, level: number): Harm {
  const changed = { ...harm, [affliction]: level };
  return { ...changed, worstSunburn: Math.max(harm.worstSunburn, changed.sunburn) };
}

/** Whether going from one to the other starts the 1d6-day timer of sunburn 2. */
export const blisters = (before: Harm, after: Harm): boolean => before.sunburn < 2 && after.sunburn >= 2;

/** One penalty die, under one name, on a test of any of these abilities or with any of these tags. */
export interface HarmPenalty {
  name: string;
  abilities: string[];
  tags: ('CONCENTRATION' | 'MANUAL_DEXTERITY')[];
}

const when = <Item>(holds: boolean, ...items: Item[]): Item[] => (holds ? items : []);

export function harmPenalties({ sunburn, frostbite, worstSunburn, blisteredUntil }: Harm): HarmPenalty[] {
  const blistered = blisteredUntil !== null;
  const penalties: HarmPenalty[] = [
    {
      name: sunburn > 0 ? `Sunburn ${sunburn}` : 'Old sunburn',
      abilities: [
        ...when(sunburn >= 1, 'Awareness'),
        ...when(blistered, 'Fighting', 'Marksmanship'),
        ...when(worstSunburn >= 2, 'Persuasion'),
        ...when(worstSunburn >= 3, 'Endurance'),
      ],
      tags: when(blistered, 'CONCENTRATION'),
    },
    {
      name: `Frostbite ${frostbite}`,
      abilities: [
        ...when(frostbite >= 1, 'Awareness'),
        ...when(frostbite >= 2, 'Fighting', 'Marksmanship'),
        ...when(frostbite >= 3, 'Deception', 'Persuasion'),
      ],
      tags: when(frostbite >= 2, 'MANUAL_DEXTERITY'),
    },
  ];
  return penalties.filter(({ abilities }) => abilities.length > 0);
}
