import { refuse } from '../../../basics/refusal.ts';
import type { Draft } from '../../../engine/draft.ts';
import { controlledCharacter } from '../../../features/characters/lookup.ts';
import type { CheckRoll } from '../../../features/rolls/schema.ts';
import type { Ghostburn } from '../schema.ts';

export const playsRoller = (draft: Draft<Ghostburn>, { check }: CheckRoll<Ghostburn>) =>
  controlledCharacter(draft, check.characterId ?? refuse('BAD_USER_INPUT', 'No character made that roll.'));
