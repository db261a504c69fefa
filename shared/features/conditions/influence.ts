import { refuse } from '../../basics/refusal.ts';
import { listOf } from '../../basics/text.ts';
import type { GameRules } from '../../engine/game.ts';

/** The one effect that every game has: the roll is refused unless a GM waives it. */
export const FORBID = 'FORBID';

export const ORIGIN_KINDS = [
  'CONDITION',
  'ATTITUDE',
  'TRAIT',
  'EQUIPMENT',
  'HELPER',
  'CIRCUMSTANCE',
  'RULE',
  'EXTRA',
  'POINT',
  'UNRECORDED',
] as const;

export const ORIGIN_SIDES = ['ROLLER', 'TARGET', 'GM'] as const;

/** Where an influence comes from, for code to read. The schema of an adjustment describes each field. */
export interface Origin {
  kind: (typeof ORIGIN_KINDS)[number];
  id: string | null;
  side: (typeof ORIGIN_SIDES)[number];
  cause?: string;
}

/** Something that bears on a check. */
export interface Influence {
  /** Its origin in words, for people only. */
  source: string;
  origin: Origin;
  kind: string;
  amount: number;
  /** Set when it would tell of a hidden character. */
  concealed?: boolean;
}

export const originOf = (
  kind: Origin['kind'],
  id: string | null,
  side: Origin['side'] = 'ROLLER',
): Origin => ({
  kind,
  id,
  side,
});

/** The name of the condition whose rule it is, or null. */
export const conditionBehind = ({ origin }: Pick<Influence, 'origin'>): string | null =>
  origin.kind === 'CONDITION' ? origin.id : null;

export function requireEffectKind(game: GameRules, kind: string): string {
  const code = kind.trim().toUpperCase().replace(/\s+/g, '_');
  if (code === FORBID || Object.hasOwn(game.effects, code)) return code;
  const kinds = listOf([...Object.keys(game.effects), FORBID]);
  return refuse('BAD_USER_INPUT', `${game.name} has no effect "${kind}". It has ${kinds}.`);
}
