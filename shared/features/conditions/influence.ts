import { refuse } from '../../basics/refusal.ts';
import { listOf } from '../../basics/text.ts';
import type { GameRules } from '../../engine/game.ts';

/** The one effect that every game has: the roll is refused unless a GM waives it. */
export const FORBID = 'FORBID';

/** Something that bears on a check. `secret` marks what comes from the target or the GM. */
export interface Influence {
  source: string;
  kind: string;
  amount: number;
  secret?: boolean;
  condition?: string | null;
}

export function requireEffectKind(game: GameRules, kind: string): string {
  const code = kind.trim().toUpperCase().replace(/\s+/g, '_');
  if (code === FORBID || Object.hasOwn(game.effects, code)) return code;
  const kinds = listOf([...Object.keys(game.effects), FORBID]);
  return refuse('BAD_USER_INPUT', `${game.name} has no effect "${kind}". It has ${kinds}.`);
}
