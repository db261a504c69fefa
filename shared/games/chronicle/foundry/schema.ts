// What is read of an actor from Foundry's chroniclesystem, in any of its layouts.
import { z } from 'zod';
import { isObject } from '../../../basics/json.ts';
import { cleanLine, foldName } from '../../../basics/text.ts';

const MOST_ITEMS = 2000;

/** Foundry's forms save numbers as numbers, as text or as null. */
const number = (absent = 0) =>
  z.preprocess((value) => {
    const typed =
      typeof value === 'string'
        ? value
            .normalize('NFKC')
            .trim()
            .replace(/^[−\p{Pd}]\s*/u, '-')
        : value;
    if (typed === '' || typed == null) return absent;
    return typeof typed === 'string' && /^[+-]?\d+(\.0*)?$/.test(typed) ? Number(typed) : typed;
  }, z.int('must be a whole number'));

const words = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : (value ?? '')),
  z.string().overwrite(cleanLine),
);

/** A list, or an object keyed by position. */
const rows = <Row extends z.ZodType>(row: Row) =>
  z.preprocess(
    (value) => (isObject(value) ? Object.values(value) : (value ?? [])),
    z.array(row).max(MOST_ITEMS),
  );

const group = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess((value) => value ?? {}, z.object(shape));

/** A list of descriptions. The system's first releases began with a plain count. */
const tally = z.preprocess(
  (value) => (typeof value === 'object' && value !== null ? Object.keys(value).length : value),
  number(),
);

const stat = group({ modifier: number(), current: number() });

export const actorData = z.object({
  derivedStats: group({
    health: stat,
    composure: stat,
    fatigue: stat,
    frustration: stat,
    combatDefense: stat,
    intrigueDefense: stat,
    armorRating: stat,
  }),
  injuries: tally,
  wounds: tally,
  destinyPoints: group({ current: number(), max: number() }),
  currentDisposition: number(4),
});

const rated = { rating: number(), modifier: number() };
const qualities = rows(group({ name: words, slug: words, parameter: words }));

export const ITEM_DATA = {
  ability: z.object({
    ...rated,
    rating: number(2),
    slug: words,
    specialties: rows(group({ name: words, ...rated })),
  }),
  specialty: z.object({ ...rated, abilitySlug: words }),
  weapon: z.object({ specialty: words, damage: words, training: number(), equipped: number(), qualities }),
  armor: z.object({ rating: number(), penalty: number(), bulk: number(), equipped: number(), qualities }),
};

/** Foundry 9 keeps a document's values under `data`, and later releases under `system`. */
const document = {
  name: words,
  type: words.transform(foldName),
  system: z.looseObject({}).nullish(),
  data: z.looseObject({}).nullish(),
};

export const actorFile = z.object({
  ...document,
  items: rows(z.object(document)),
  effects: rows(group({ name: words, label: words })),
});

export type ItemType = keyof typeof ITEM_DATA;
export type Item<Type extends ItemType> = z.output<(typeof ITEM_DATA)[Type]> & { name: string };
export type Remark = (text: string) => void;
