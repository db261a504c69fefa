import { plural, signed } from '../../basics/text.ts';
import type { EffectKind } from '../../features/conditions/game.ts';
import { TEST_LIMITS } from './choices.ts';

const onDice = (name: string, describe: EffectKind['describe']): EffectKind => ({
  name,
  describe,
  onDice: true,
});
const dice = (count: number, kind: string): string => plural(count, `${kind} die`, `${kind} dice`);

/** An amount of PROMOTED_DICE that covers any pool. */
export const EVERY_DIE = TEST_LIMITS.dice - 1;

export const EFFECTS = {
  MODIFIER: onDice('Modifier', (amount) => `${signed(amount)} to the result`),
  PENALTY_DICE: onDice('Penalty dice', (amount) =>
    amount < 0 ? `cancels ${dice(-amount, 'penalty')}` : `−${amount}D`,
  ),
  BONUS_DICE: onDice('Bonus dice', (amount) => `${signed(amount)}B`),
  TEST_DICE: onDice('Test dice', (amount) =>
    amount < 0 ? `takes away ${dice(-amount, 'test')}` : `+${amount}D`,
  ),
  DIFFICULTY: {
    name: 'Difficulty',
    describe: (amount) => `${signed(amount)} to the difficulty`,
    onDice: false,
  },
  DAMAGE: onDice('Damage or influence', (amount) => `${signed(amount)} damage or influence a degree`),
  UNCAPPED_DICE: onDice('Bonus dice beyond the cap', (amount) => `${signed(amount)}B, beyond the cap`),
  PROMOTED_DICE: onDice(
    'Bonus dice turned into test dice',
    (amount) => `keeps ${amount >= EVERY_DIE ? 'every bonus die' : dice(amount, 'bonus')}`,
  ),
  CERTAIN: onDice('Certain success', (amount) => (amount > 0 ? 'succeeds with one degree' : 'can fail')),
} satisfies Record<string, EffectKind>;

export type Effect = keyof typeof EFFECTS;
