// Controls, lone surrogates, zero-width spaces, and the overrides that could reorder a neighbour's text.
const UNWANTED = /(?![\n\t])[\p{Cc}\p{Cs}\u200B\uFEFF\u202A-\u202E\u2066-\u2069]/gu;

export const cleanText = (text: string): string => text.replace(UNWANTED, '').normalize('NFC').trim();

/** Most lines are plain ASCII with single spaces, and looking is quicker than cleaning. */
const MAY_BE_UNCLEAN = /[^ -~]|^ | $| {2}/;

export const cleanLine = (text: string): string =>
  MAY_BE_UNCLEAN.test(text) ? cleanText(text).replace(/\s+/g, ' ') : text;

/** The form in which names are compared, so that "death’s  door" finds "Death's Door". */
export const foldName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{P}\p{Cf}]+/gu, '');

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** "COOL_SUCCESS" as "Cool success". */
export const sentenceCase = (code: string): string =>
  code.charAt(0).toUpperCase() + code.slice(1).toLowerCase().replaceAll('_', ' ');

/** "A", "A and B", "A, B and C". */
export const listOf = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

/** "hitPoints" as "hit points". */
export const wordsOf = (key = ''): string => key.replace(/[A-Z]/g, ' $&').toLowerCase();

export const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

/** The form in which text is searched, whatever its case or accents, and whichever quotes and dashes a keyboard gave. */
export const foldText = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[−–—]/g, '-')
    .toLowerCase();

/** 20000 as "20,000". */
export const figure = (amount: number): string => amount.toLocaleString('en');
