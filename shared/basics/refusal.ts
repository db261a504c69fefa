import { capitalised, wordsOf } from './text.ts';

export const REFUSAL_CODES = [
  'BAD_USER_INPUT',
  'UNAUTHENTICATED',
  'FORBIDDEN',
  'NOT_FOUND',
  'CONFLICT',
  'LIMIT_EXCEEDED',
  'RATE_LIMITED',
  'UNAVAILABLE',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** Reasons that say more than their code does, each with that code. */
export const REASONS = {
  REQUIRED: 'BAD_USER_INPUT',
  NOT_WHOLE: 'BAD_USER_INPUT',
  TOO_SMALL: 'BAD_USER_INPUT',
  TOO_LARGE: 'BAD_USER_INPUT',
  INVALID: 'BAD_USER_INPUT',
  NAME_TAKEN: 'BAD_USER_INPUT',
  AMBIGUOUS: 'BAD_USER_INPUT',
  NO_EFFECT: 'BAD_USER_INPUT',
  TOO_LONG: 'LIMIT_EXCEEDED',
  TOO_MANY: 'LIMIT_EXCEEDED',
  SESSION_DELETED: 'UNAUTHENTICATED',
  SEAT_ENDED: 'UNAUTHENTICATED',
  STALE: 'CONFLICT',
  ALREADY_DONE: 'CONFLICT',
  ROLL_OWED: 'CONFLICT',
} as const satisfies Record<string, RefusalCode>;

/** Where no finer reason fits, the reason is the code. */
export type Reason = keyof typeof REASONS | RefusalCode;

const isFiner = (reason: Reason): reason is keyof typeof REASONS => Object.hasOwn(REASONS, reason);

export interface Blame {
  /** The path of the input at fault, such as "plan.legs.0.distance". */
  field: string;
  /** What is wrong with it, in words that can follow any label and a colon. */
  problem: string;
}

/** An expected "no". Its message tells a person what to change, and is safe to show to them. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly reason: Reason;
  readonly blame: Blame | undefined;

  constructor(reason: Reason, message: string, blame?: Blame) {
    super(message);
    this.code = isFiner(reason) ? REASONS[reason] : reason;
    this.reason = reason;
    this.blame = blame;
  }
}

export function refuse(reason: Reason, message: string): never {
  throw new Refusal(reason, message);
}

const isIndex = (key = ''): boolean => /^\d+$/.test(key);

/** "weapons.1.name" as "Weapon 2, name". */
function fieldInWords(field: string): string {
  const keys = field.split('.');
  const parts = keys.flatMap((key, place) => {
    if (isIndex(key)) return [];
    const words = wordsOf(key.replace(/Id(s?)$/, '$1')).trim();
    const next = keys[place + 1];
    return isIndex(next) ? `${words.replace(/ies$/, 'y').replace(/s$/, '')} ${Number(next) + 1}` : words;
  });
  return capitalised(parts.join(', ') || 'input');
}

export const fieldRefusal = (field: string, reason: Reason, problem: string): Refusal =>
  new Refusal(reason, `${fieldInWords(field)}: ${problem}.`, field ? { field, problem } : undefined);

/** Blames one field of the input, so that a form can show the problem under that field's own label. */
export function refuseField(field: string, reason: Reason, problem: string): never {
  throw fieldRefusal(field, reason, problem);
}

export type Answer<Value> = Value | { refusal: string };

/** Turns a refusal into a value that a form can show, or a worker can send. */
export function answer<Value>(work: () => Value): Answer<Value> {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
