import type { Asker } from '../service/seat-keys.ts';
import type { Context } from './context.ts';
import type { CommandArguments } from './mutations.ts';

/** Who asks and for what, for a mutation that does more than run its command. */
export function asked(
  { input: { requestId, ...input } }: CommandArguments,
  context: Context,
): [Asker, object] {
  return [{ sessions: context.services.sessions, token: context.token, requestId }, input];
}
