import { createHash, createHmac, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import type { SessionRow } from '../store/sessions.ts';

/** Crockford's base 32: nothing in it looks like anything else in it. */
const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 12;

const inGroups = (letters: string): string => letters.replace(/(.{4})(?=.)/g, '$1-');

export const newToken = (): string => `fw_${randomBytes(32).toString('base64url')}`;

/** 60 random bits that can be read aloud: `7GQ2-M9XD-4KTB`. */
export const newCode = (): string =>
  inGroups(
    Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(''),
  );

/** The code that was meant, from a pasted link or from any case, spacing or look-alike letter. */
export const readCode = (typed: string): string =>
  inGroups(
    typed
      .slice(typed.lastIndexOf('#') + 1)
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[^0-9A-Z]/g, '')
      .replace(/O/g, '0')
      .replace(/[IL]/g, '1'),
  );

export const newJoinCodes = (): Pick<SessionRow, 'joinCode' | 'spectatorCode'> => ({
  joinCode: newCode(),
  spectatorCode: newCode(),
});

/** 48 random bits. `randomInt` draws on a pool, which makes it far cheaper than `randomBytes`. */
export const randomId = (): string => randomInt(2 ** 48 - 1).toString(36);

export const newDiceKey = (): string => randomBytes(32).toString('hex');

export const newSessionRow = (game: string): SessionRow => ({
  id: randomBytes(8).toString('hex'),
  game,
  diceKey: newDiceKey(),
  ...newJoinCodes(),
  discardAt: null,
});

/** Gives the secret behind a seat's roll number `index`. Being derived, it costs a roll no second row. */
export function diceSecrets(diceKey: string): (seatId: string, index: number) => string {
  // A roll asks for the secret that the one before it committed to.
  const latest = new Map<string, { index: number; secret: string }>();
  return (seatId, index) => {
    const known = latest.get(seatId);
    if (known?.index === index) return known.secret;
    const secret = createHmac('sha256', diceKey).update(`${seatId}:${index}`).digest('hex');
    latest.set(seatId, { index, secret });
    return secret;
  };
}

const sha256 = (text: string): Buffer => createHash('sha256').update(text).digest();

export const sameSecret = (given: string, expected: string): boolean =>
  timingSafeEqual(sha256(given), sha256(expected));
