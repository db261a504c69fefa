// Dice that can be checked: the faces follow from the server's secret, the roller's nonce and what was asked.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { RollDie } from './die.ts';

const WORD_RANGE = 2 ** 32;

export const commitmentTo = (secret: string): string => bytesToHex(sha256(hexToBytes(secret)));

function* words(secret: string, nonce: string, asked: string): Generator<number, never> {
  const key = hexToBytes(secret);
  for (let block = 0; ; block++) {
    const bytes = hmac(sha256, key, utf8ToBytes(`${nonce}:${asked}:${block}`));
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    for (let offset = 0; offset < bytes.length; offset += 4) yield view.getUint32(offset);
  }
}

export function provableDie(secret: string, nonce: string, asked: string): RollDie {
  const stream = words(secret, nonce, asked);
  return (sides) => {
    // Words past the last whole multiple of `sides` would favour the low faces.
    const usable = WORD_RANGE - (WORD_RANGE % sides);
    let word = stream.next().value;
    while (word >= usable) word = stream.next().value;
    return (word % sides) + 1;
  };
}
