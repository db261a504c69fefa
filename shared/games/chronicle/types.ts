import type { z } from 'zod';
import type { Character } from '../../features/characters/schema.ts';
import type { houseRules } from './schema/house-rules.ts';
import type { readings } from './schema/readings.ts';
import type { sheet } from './schema/sheet.ts';
import type { basis, choice, terms } from './schema/test.ts';

export type Sheet = z.output<typeof sheet>;
export type SheetAbility = Sheet['abilities'][number];
export type Specialty = SheetAbility['specialties'][number];
export type Weapon = Sheet['weapons'][number];
export type Armour = Sheet['armour'][number];
export type Hit = Sheet['hits'][number];

export type Choice = z.output<typeof choice>;
export type Pool = NonNullable<Choice['dice']>;
export type Readings = z.output<typeof readings>;
export type RollerReadings = NonNullable<Readings['roller']>;
export type Basis = z.output<typeof basis>;
export type Terms = z.output<typeof terms>;
export type HouseRules = z.output<typeof houseRules>;

export interface Chronicle {
  sheet: Sheet;
  check: Choice;
  readings: Readings;
  basis: Basis;
  terms: Terms;
  rules: HouseRules;
}

export type ChronicleCharacter = Character<Sheet>;
