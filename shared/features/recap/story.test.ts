import { expect, test } from 'vitest';
import { z } from 'zod';
import { fact } from '../../engine/fact.ts';
import { open, quoted } from '../../engine/fact-params.ts';
import { Registry } from '../../engine/registry.ts';
import { viewFacts } from '../../engine/view-facts.ts';
import { storyOf } from './story.ts';

const told = (name, as) =>
  fact(name, {
    secrecy: 'OPEN',
    params: { text: open(z.string()) },
    words: ({ text }) => text,
    story: as && { as, words: (run) => run.map(({ text }) => text).join('+') },
  });

const facts = {
  scene: told('scene', 'HEADING'),
  enters: told('enters', 'EVENT'),
  falls: told('falls', ({ text }) => (text === 'unhurt' ? null : 'EVENT')),
  sky: told('sky', 'BACKDROP'),
  cost: told('cost', 'TOTAL'),
  miles: told('miles', 'RUNNING_TOTAL'),
  chore: told('chore'),
  quote: fact('quote', { secrecy: 'OPEN', params: { facts: quoted }, words: () => 'quote' }),
};
const registry = new Registry([{ name: 'test', facts }], []);

/** Each entry is `type:text type:text…`, or `roll`. A leading `^` continues the thread of the entry before. */
function story(...script) {
  let first;
  const entries = script.map((line, seq) => {
    const continues = line.startsWith('^');
    if (!continues) first = seq;
    const stored = [...line.matchAll(/(>?)(\w+):(\w+)/g)].map(([, inQuote, type, text]) =>
      inQuote ? { type: 'quote', facts: [{ type, text }] } : { type, text },
    );
    const kind = line.includes('roll') ? 'ROLL' : 'SCENE';
    return { seq, kind, threadSeq: continues ? first : null, facts: viewFacts(stored, { registry }) };
  });
  return storyOf(entries, { registry })
    .flatMap(({ heading, lines }) => [...(heading ? [`[${heading}]`] : []), ...lines])
    .join(' ');
}

test.each([
  ['a fact with no place in the story is left out', ['chore:a', 'falls:unhurt', 'roll'], ''],
  [
    'events of one type in a row are told together',
    ['enters:a enters:b', 'roll', 'enters:c', 'falls:a', 'enters:d'],
    'a+b+c a d',
  ],
  ['a heading parts them', ['enters:a', 'scene:x enters:b', 'scene:y', 'scene:z'], 'a [x] b'],
  ['a quoted fact is told', ['>falls:a'], 'a'],
  [
    'only a backdrop that was played in is told',
    ['sky:rain', 'sky:dark', 'roll', 'sky:fog', 'chore:a'],
    'dark',
  ],
  ['it is told where it was played in', ['sky:rain', 'scene:x', 'enters:a'], '[x] rain a'],
  ['it is not told again unchanged', ['sky:rain', 'roll', 'sky:fog', 'sky:rain', 'roll'], 'rain'],
  [
    "a thread's last running total counts",
    ['miles:1 cost:a', '^roll miles:2', '^miles:3 cost:b', 'miles:4'],
    '3+4 a+b',
  ],
  ['totals go on past their own events', ['miles:1', 'falls:a miles:2', 'roll', 'miles:3'], '1+2+3 a'],
  ['and end when the story turns', ['miles:1', 'enters:a', 'miles:2', 'scene:x', 'miles:3'], '1 a 2 [x] 3'],
  [
    'of the backdrops that totals span, the first is told, and the last once it is played in',
    ['sky:sun', 'miles:1 sky:rain', '^roll miles:2 sky:fog', 'miles:3 sky:snow', 'enters:a'],
    'sun 2+3 snow a',
  ],
])('%s', (_name, script, expected) => {
  expect(story(...script)).toBe(expected);
});
