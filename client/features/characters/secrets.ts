import type { CharacterView } from '../../../shared/features/characters/schema.ts';

export type Secret = 'hidden' | 'numbersHidden' | 'difficultyHidden';

/** What players learn when a secret is let out. Nothing, while they cannot see the NPC at all. */
export function revealWarning(character: CharacterView, secret: Secret): string | undefined {
  const { name, hidden, numbersHidden, status } = character;
  if (status === 'TEMPLATE' || (hidden && secret !== 'hidden')) return undefined;
  return {
    hidden: `Players then see ${name}, with their conditions${numbersHidden ? ' but not their sheet' : ', sheet and notes'}.`,
    numbersHidden: `Players can then read the whole sheet of ${name}, with its notes, counters and attitudes.`,
    difficultyHidden: `Players then see the difficulty of new checks against ${name}.`,
  }[secret];
}
