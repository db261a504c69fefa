import { createHash, createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDice } from './notation.ts';
import { commitmentTo, provableDie } from './provable.ts';
import { rollExpression } from './roll.ts';

const docs = readFileSync(new URL('../../docs/fair-dice.md', import.meta.url), 'utf8');
const documented = (name) => new RegExp(`^${name} +(.+)$`, 'm').exec(docs)[1];

/** The scheme as the docs give it, on Node's own hashes. */
function facesByTheDocs(secret, nonce, asked, sidesOfEach) {
  const words = [];
  let block = 0;
  return sidesOfEach.map((sides) => {
    for (;;) {
      if (words.length === 0) {
        const bytes = createHmac('sha256', Buffer.from(secret, 'hex'))
          .update(`${nonce}:${asked}:${block++}`)
          .digest();
        for (let at = 0; at < 32; at += 4) words.push(bytes.readUInt32BE(at));
      }
      const word = words.shift();
      if (word < Math.floor(2 ** 32 / sides) * sides) return (word % sides) + 1;
    }
  });
}

test('the test vector in the docs holds, here and on node:crypto', () => {
  const [secret, nonce, asked] = ['secret', 'nonce', 'asked'].map(documented);
  const { dice, total } = rollExpression(readDice(asked), provableDie(secret, nonce, asked));
  expect(commitmentTo(secret)).toBe(documented('commitment'));
  expect(dice.map(({ face }) => face).join(' ')).toBe(documented('faces'));
  expect(String(total)).toBe(documented('total'));

  const key = Buffer.from(secret, 'hex');
  expect(createHash('sha256').update(key).digest('hex')).toBe(documented('commitment'));
  expect(createHmac('sha256', key).update(`${nonce}:${asked}:0`).digest('hex')).toBe(documented('block 0'));
  expect(facesByTheDocs(secret, nonce, asked, [6, 6, 6, 6]).join(' ')).toBe(documented('faces'));
});

test('any dice agree with node:crypto, past the first block and where words are thrown away', () => {
  const hex = (length) =>
    fc
      .uint8Array({ minLength: length, maxLength: length })
      .map((bytes) => Buffer.from(bytes).toString('hex'));
  // Nearly half of all words are thrown away for the largest.
  const sides = fc.array(fc.constantFrom(1, 2, 6, 10, 1000, 2 ** 31 + 1), { minLength: 20, maxLength: 40 });
  fc.assert(
    fc.property(hex(32), hex(16), sides, (secret, nonce, each) => {
      const die = provableDie(secret, nonce, '2d10');
      expect(each.map((count) => die(count))).toEqual(facesByTheDocs(secret, nonce, '2d10', each));
    }),
  );
});
