import type { z } from 'zod';
import { addCharacter } from '../../features/characters/roster.ts';
import type { DemoJourney } from '../../features/journey/demo.ts';
import type { ChronicleDraft } from './commands/command.ts';
import { sheet } from './schema/sheet.ts';

type Parts = z.input<typeof sheet>;

const ability = (name: string, rank: number, specialties: Record<string, number> = {}) => ({
  name,
  rank,
  specialties: Object.entries(specialties).map(([name, rank]) => ({ name, rank })),
});

const blade = (name: string, specialty: string, damage: number) => ({
  name,
  specialty,
  damage,
  damageAbility: 'Athletics',
});

const PARTY: Record<string, Parts> = {
  'Ser Aldric Venn': {
    abilities: [
      ability('Agility', 3, { Quickness: 1 }),
      ability('Animal Handling', 3, { Ride: 1 }),
      ability('Athletics', 4, { Strength: 1 }),
      ability('Endurance', 4, { Stamina: 1 }),
      ability('Fighting', 4, { 'Long Blades': 2 }),
      ability('Status', 3),
    ],
    weapons: [blade('Longsword', 'Long Blades', 1)],
    armour: [
      { name: 'Ring mail', rating: 4, penalty: 2 },
      { name: 'Shield', defensiveBonus: 2 },
    ],
  },
  'Lady Isaude Marrow': {
    abilities: [
      ability('Awareness', 3, { Empathy: 2 }),
      ability('Cunning', 4, { Logic: 1 }),
      ability('Deception', 3, { Bluff: 1 }),
      ability('Persuasion', 4, { Bargain: 1, Charm: 1, Convince: 2 }),
      ability('Status', 4, { Reputation: 1 }),
      ability('Will', 4),
    ],
    weapons: [blade('Dagger', 'Short Blades', 0)],
  },
  'Wren of the Fens': {
    abilities: [
      ability('Agility', 4, { Acrobatics: 1, Dodge: 1 }),
      ability('Awareness', 4, { Notice: 1 }),
      ability('Endurance', 3),
      ability('Healing', 3, { 'Treat Injury': 1 }),
      ability('Marksmanship', 4, { Bows: 2 }),
      ability('Stealth', 3, { Sneak: 1 }),
      ability('Survival', 4, { Track: 1 }),
    ],
    weapons: [{ name: 'Hunting bow', ability: 'Marksmanship', specialty: 'Bows', damageAbility: 'Agility' }],
    armour: [{ name: 'Soft leather', rating: 2, penalty: 1 }],
  },
};

const BANDIT: Parts = {
  abilities: [ability('Athletics', 3), ability('Fighting', 3, { Axes: 1 })],
  weapons: [blade('Axe', 'Axes', 0)],
  armour: [{ name: 'Hides', rating: 2, penalty: 1 }],
  minor: true,
};

const NPCS: Record<string, Parts> = {
  'Bandit 1': BANDIT,
  'Bandit 2': BANDIT,
  'Tollmaster Orrin': {
    abilities: [
      ability('Cunning', 3),
      ability('Deception', 4, { Bluff: 1 }),
      ability('Persuasion', 3, { Bargain: 2 }),
      ability('Will', 3),
    ],
  },
};

export const DEMO_JOURNEY: DemoJourney = {
  name: 'The road to Greywater',
  legs: [
    { name: 'the ford', distance: 11 },
    { name: 'the old tower', distance: 9, terrain: 'LIGHT_WOODS', path: 'TRAIL' },
    { name: 'the pass', distance: 8, terrain: 'MOUNTAINS', path: 'TRAIL' },
    { name: 'Greywater', distance: 9, mode: 'BOAT' },
  ],
  covered: 5,
  climate: 'HIGHLAND',
  season: 'AUTUMN',
};

export function demo(draft: ChronicleDraft): string[] {
  const party = Object.entries(PARTY).map(([name, parts]) =>
    addCharacter(draft, { name, npc: false, sheet: sheet.parse({ ...parts, destiny: 2, destinyMax: 2 }) }),
  );
  for (const [name, parts] of Object.entries(NPCS))
    addCharacter(draft, { name, npc: true, sheet: sheet.parse(parts) });
  return party.map(({ id }) => id);
}
