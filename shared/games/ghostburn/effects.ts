import { plural, signed } from '../../basics/text.ts';
import type { EffectKind } from '../../features/conditions/game.ts';

const times = (word: string) => (amount: number) => (amount === 1 ? word : `${word} ×${amount}`);

/** What a condition or a modifier can do to a Ghostburn roll. */
export const EFFECTS = {
  STEP: {
    name: 'Difficulty steps',
    describe: (steps) => `${plural(Math.abs(steps), 'step')} ${steps < 0 ? 'easier' : 'harder'}`,
    onDice: false,
  },
  BONUS: { name: 'Bonus to the total', describe: signed, onDice: true },
  UPGRADE: { name: 'Upgrade', describe: times('Upgrade'), onDice: false },
  DOWNGRADE: { name: 'Downgrade', describe: times('Downgrade'), onDice: false },
  FAIL: { name: 'Fails outright', describe: () => 'fails outright', onDice: false },
  RESCUE: { name: 'Glitch to Fade', describe: () => 'a Glitch becomes a Fade', onDice: false },
  REDUCE: { name: 'Reduced damage', describe: () => 'damage Reduced', onDice: false },
  ACTION_COST: { name: 'Extra action points', describe: (cost) => `${signed(cost)} AP`, onDice: false },
} satisfies Record<string, EffectKind>;
