import { refuse } from '../../basics/refusal.ts';
import type { Attempt } from '../../features/checks/attempt.ts';
import type { ChronicleDraft } from './commands/command.ts';
import { payForTest } from './commands/destiny.ts';
import type { Chronicle } from './types.ts';

export function beforeRoll(draft: ChronicleDraft, attempt: Attempt<Chronicle>): void {
  if (attempt.inputs.choice.opposing && attempt.visibility !== 'PUBLIC')
    refuse('BAD_USER_INPUT', 'An opposing roll becomes a difficulty that others see, so it must be public.');
  payForTest(draft, attempt);
}
