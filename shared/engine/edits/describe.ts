// Edits in the words that a person would use, for the log.
import type { z } from 'zod';
import { isSame } from '../../basics/changes.ts';
import { capitalised, listOf, sentenceCase, wordsOf } from '../../basics/text.ts';
import { descriptionOf, itemListOf, spokenNameOf } from './fields.ts';
import { isItems, type Item } from './items.ts';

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

/** An item's main number is called nothing, so that it reads "Gold 3 → 4". */
const fieldInWords = (shape: z.ZodRawShape, key: string): string => spokenNameOf(shape[key]) ?? wordsOf(key);

function itemPhrases(shape: z.ZodRawShape, before: Item[], after: Item[]): string[] {
  const main = Object.keys(shape).find((key) => spokenNameOf(shape[key]) === '');
  const removed = before.filter(({ id }) => !after.some((item) => item.id === id));
  return [
    ...after.flatMap((item) => {
      const old = before.find(({ id }) => id === item.id);
      const ofItem = (phrase: string) => `${item.name} ${phrase}`;
      if (old)
        return [
          ...(old.name === item.name ? [] : [`${old.name} is now called ${item.name}`]),
          ...phrasesFor(shape, { ...old, name: item.name }, item).map(ofItem),
        ];
      const inner = Object.entries(item).flatMap(([key, value]) => {
        const list = shape[key] && itemListOf(shape[key]);
        return list ? itemPhrases(list.item.shape, [], value) : [];
      });
      const amount = main && valueInWords((item as unknown as Fields)[main]);
      return [ofItem(amount ? `added at ${amount}` : 'added'), ...inner.map(ofItem)];
    }),
    ...removed.map(({ name }) => `${name} removed`),
  ];
}

function phrasesFor(shape: z.ZodRawShape, before: object, after: object): string[] {
  return Object.entries(after).flatMap(([key, value]) => {
    const old = (before as Fields)[key];
    if (key === 'id' || isSame(old, value)) return [];
    const list = shape[key] && itemListOf(shape[key]);
    if (!list) return [valuePhrase(fieldInWords(shape, key), old, value)];
    const phrases = itemPhrases(list.item.shape, old as Item[], value as Item[]);
    return phrases.length > 0 ? phrases : [`${fieldInWords(shape, key)} reordered`];
  });
}

function joined(phrases: string[]): string {
  const more = phrases.length - MOST_PHRASES;
  const shown = more > 1 ? [...phrases.slice(0, MOST_PHRASES), `and ${more} more changes`] : phrases;
  return shown.join('; ') || 'no change';
}

/** How these fields differ: "Wits Moderate → Extreme; Longsword damage 1 → 2; Shield removed". */
export const describeEdits = (before: object, after: object, shape: z.ZodRawShape): string =>
  joined(phrasesFor(shape, before, after));

/** The same for rules, each in the first sentence of its description: "Nightfall brings darkness: off". */
export function describeRuleEdits(before: object, after: object, shape: z.ZodRawShape): string {
  const phrases = Object.entries(shape).flatMap(([key, field]) => {
    const [old, value] = [(before as Fields)[key], (after as Fields)[key]];
    const rule = capitalised(descriptionOf(field).replace(/^Whether |\.( .*)?$/g, '') || wordsOf(key));
    return isSame(old, value)
      ? []
      : [valuePhrase(typeof value === 'boolean' ? rule : `${rule}:`, old, value)];
  });
  return joined(phrases);
}

/** What a path leads to inside a value with these fields: "Longsword damage". It stops at what is not there. */
export function pathInWords(shape: z.ZodRawShape, value: unknown, [key, ...rest]: string[]): string {
  if (key === undefined) return '';
  const field = shape[key];
  const held = (value as Fields | null)?.[key];
  const item = isItems(held) ? held.find(({ id }) => id === rest[0]) : undefined;
  if (!item?.name) return fieldInWords(shape, key);
  const inner = (field && itemListOf(field)?.item.shape) ?? {};
  return `${item.name} ${pathInWords(inner, item, rest.slice(1))}`.trim();
}
