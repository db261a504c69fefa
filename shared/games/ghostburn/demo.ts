// The demo table's invented crew and their opposition.
import type { z } from 'zod';
import type { Draft } from '../../engine/draft.ts';
import { addCharacter, type CharacterParts } from '../../features/characters/roster.ts';
import type { DemoJourney } from '../../features/journey/demo.ts';
import type { Ghostburn } from './schema.ts';
import { sheet } from './schema/sheet.ts';

type Invented = Omit<CharacterParts<z.input<typeof sheet>>, 'npc'>;

const purse = (credits: number) => [
  { name: 'XP', value: 0 },
  { name: 'Credits', value: credits },
];

// prettier-ignore
const CREW: Invented[] = [
  {
    name: 'Vesper Okoro',
    notes: 'Used to guard the towers that she now breaks into.',
    counters: purse(340),
    sheet: {
      presence: 2, awareness: 3, agility: 5, intelligence: 2, strength: 2, resilience: 3,
      firearms: 1, stealth: 1, perception: 1, drive: 1, favoredSkill: 'FIREARMS', signatureTricks: ['Dead Eye'],
      augments: [{ name: 'Steady wrist', skill: 'FIREARMS' }],
      weapons: [{ name: 'Kestrel pistol', group: 'SMALL_ARMS', damage: 4, burstDamage: 6 }, { name: 'Boot knife', group: 'BLADES', damage: 1 }],
      armour: [{ name: 'Lined coat', against: ['SMALL_ARMS'] }],
    },
  },
  {
    name: 'Juno Static',
    notes: 'Talks to doors, and to people when she has to.',
    counters: purse(120),
    sheet: {
      presence: 4, awareness: 3, agility: 2, intelligence: 4, strength: 1, resilience: 3,
      hacking: 1, persuade: 1, deception: 1, medicine: 1, favoredSkill: 'HACKING', signatureTricks: ['Cybernetic Hack'],
      gear: [{ name: 'Home-built rig', skill: 'HACKING', bonus: 2 }],
      weapons: [{ name: 'Sleeve pistol', group: 'SMALL_ARMS', damage: 3, range: 'CLOSE', light: true }],
    },
  },
  {
    name: 'Brick Halloran',
    notes: 'A docker until the docks stopped needing people.',
    counters: purse(60),
    sheet: {
      presence: 3, awareness: 2, agility: 2, intelligence: 2, strength: 4, resilience: 4,
      melee: 1, brawl: 1, intimidate: 1, athletics: 1, favoredSkill: 'MELEE', signatureTricks: ['Frighten'],
      augments: [{ name: 'Loader arms', ability: 'STRENGTH' }],
      weapons: [{ name: 'Pry bar', group: 'BLUNT_FORCE', damage: 2 }],
    },
  },
];

const guard = (name: string): Invented => ({
  name,
  attitude: 'HOSTILE',
  sheet: { threat: 6, weapons: [{ name: 'Service pistol', group: 'SMALL_ARMS', damage: 4 }] },
});

const OPPOSITION: Invented[] = [
  guard('Gate guard 1'),
  guard('Gate guard 2'),
  {
    name: 'Mother Tallow',
    notes: 'A fence who owes the crew a favour.',
    attitude: 'FRIENDLY',
    sheet: { threat: 6, wits: 'HARD', fort: 'EASY' },
  },
  {
    name: 'Rooftop marksman',
    hidden: true,
    attitude: 'HOSTILE',
    sheet: {
      threat: 10,
      wits: 'HARD',
      fort: 'HARD',
      weapons: [{ name: 'Long rifle', group: 'RIFLES', damage: 9, range: 'FAR', scope: true }],
      armour: [{ name: 'Plate vest', against: ['SMALL_ARMS', 'BLADES'] }],
    },
  },
];

const unit = 'KILOMETRES';

export const DEMO_JOURNEY: DemoJourney = {
  name: 'The run to Relay Nine',
  legs: [
    { name: 'the ring road', distance: 60, unit, mode: 'CITY_TRAFFIC' },
    { name: 'the last charging stop', distance: 260, unit, mode: 'CAR' },
    { name: 'the dead solar farm', distance: 180, unit, mode: 'CAR', terrain: 'DESERT', path: 'TRAIL' },
    { name: 'Relay Nine', distance: 12, unit, terrain: 'HILLS', path: 'TRAIL' },
  ],
  covered: 42,
  climate: 'COASTAL',
  season: 'AUTUMN',
};

export function demo(draft: Draft<Ghostburn>): string[] {
  const add = (npc: boolean) => (parts: Invented) =>
    addCharacter(draft, { ...parts, npc, sheet: sheet.parse(parts.sheet) }).id;
  const party = CREW.map(add(false));
  OPPOSITION.forEach(add(true));
  return party;
}
