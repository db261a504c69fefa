// Edits in the words that a person would use, for the log.
import type { z } from 'zod';
import { capitalised, listOf, sentenceCase, wordsOf } from '../../basics/text.ts';
import type { FieldEdit } from './differences.ts';
import { itemListOf, spokenNameOf } from './fields.ts';
import { isItems } from './items.ts';

type Fields = Record<string, unknown>;

const MOST_PHRASES = 12;
const CODE = /^[A-Z][A-Z_]+$/;

function valueInWords(value: unknown): string {
  if (value == null) return 'none';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value === 'object') return Object.values(value).map(valueInWords).join('/');
  return CODE.test(String(value)) ? sentenceCase(String(value)) : String(value).replace(/^-/, '−');
}

function setPhrase(words: string, before: unknown[], after: unknown[]): string {
  const only = (some: unknown[], others: unknown[]) =>
    listOf(some.filter((each) => !others.includes(each)).map(valueInWords));
  const [added, removed] = [only(after, before), only(before, after)];
  const parts = [added && `${added} added`, removed && `${removed} removed`].filter(Boolean);
  return `${words}: ${parts.join(', ') || 'reordered'}`;
}

function valuePhrase(words: string, before: unknown, after: unknown): string {
  if (typeof after === 'boolean') return `${words}: ${valueInWords(after)}`;
  if (Array.isArray(before) && Array.isArray(after)) return setPhrase(words, before, after);
  return `${words} ${valueInWords(before)} → ${valueInWords(after)}`.trim();
}

/** An imported fact may name any field, so the shape is asked only for its own. */
const fieldOf = (shape: z.ZodRawShape, key: string) => (Object.hasOwn(shape, key) ? shape[key] : undefined);

function itemShapeOf(shape: z.ZodRawShape, key: string): z.ZodRawShape {
  const field = fieldOf(shape, key);
  return (field && itemListOf(field)?.item.shape) ?? {};
}

const fieldInWords = (shape: z.ZodRawShape, key: string): string =>
  spokenNameOf(fieldOf(shape, key)) ?? wordsOf(key);

function phraseFor({ action, path, items, before, after }: FieldEdit, shape: z.ZodRawShape): string {
  const key = path.at(-1) ?? '';
  const field = fieldInWords(path.slice(0, -1).reduce(itemShapeOf, shape), key);
  const of = (names: string[], phrase: string) => [...names, phrase].join(' ');
  if (action === 'ADD') return of(items, after == null ? 'added' : `added at ${valueInWords(after)}`);
  if (action === 'REMOVE') return of(items, 'removed');
  if (action === 'REORDER') return of(items, `${field} reordered`);
  if (key === 'name' && typeof before === 'string' && items.length > 0)
    return of(items.slice(0, -1), `${before} is now called ${items.at(-1)}`);
  return of(items, valuePhrase(field, before, after));
}

function joined(phrases: string[]): string {
  const more = phrases.length - MOST_PHRASES;
  const shown = more > 1 ? [...phrases.slice(0, MOST_PHRASES), `and ${more} more changes`] : phrases;
  return shown.join('; ') || 'no change';
}

/** "Wits Moderate → Extreme; Longsword damage 1 → 2; Shield removed". */
export const describeEdits = (edits: readonly FieldEdit[], shape: z.ZodRawShape): string =>
  joined(edits.map((edit) => phraseFor(edit, shape)));

/** The same for rules, each under the label that `called` gave it: "Nightfall brings darkness: off". */
export const describeRuleEdits = (edits: readonly FieldEdit[], shape: z.ZodRawShape): string =>
  joined(
    edits.map(({ path: [key = ''], before, after }) => {
      const rule = capitalised(fieldInWords(shape, key));
      return valuePhrase(
        typeof after === 'boolean' || Array.isArray(after) ? rule : `${rule}:`,
        before,
        after,
      );
    }),
  );

/** What a path leads to inside a value with these fields: "Longsword damage". It stops at what is not there. */
export function pathInWords(shape: z.ZodRawShape, value: unknown, [key, ...rest]: string[]): string {
  if (key === undefined) return '';
  const held = (value as Fields | null)?.[key];
  const item = isItems(held) ? held.find(({ id }) => id === rest[0]) : undefined;
  if (!item?.name) return fieldInWords(shape, key);
  return `${item.name} ${pathInWords(itemShapeOf(shape, key), item, rest.slice(1))}`.trim();
}
