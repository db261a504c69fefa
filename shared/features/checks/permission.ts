// A player asks for a roll that is ruled out, and a GM allows it. It waits as a request, and stays the player's
// own choice: it is labelled and paid for as theirs.
import type { z } from 'zod';
import { id } from '../../basics/fields.ts';
import { refuse } from '../../basics/refusal.ts';
import { listOf } from '../../basics/text.ts';
import { command } from '../../engine/command.ts';
import { characterOf } from '../characters/lookup.ts';
import { FORBID } from '../conditions/influence.ts';
import { excuse } from '../requests/lifetime.ts';
import { seeksPermission } from '../requests/tally.ts';
import { circumstances } from '../rolls/check-schema.ts';
import { rollOptions } from '../rolls/schema.ts';
import { ask } from './ask.ts';
import { planAttempt } from './attempt.ts';
import { A_CHECK } from './disclosures.ts';
import { forbiddenBy } from './plan.ts';

export const askPermissionCommand = <const Name extends string, Check extends z.ZodObject>(
  name: Name,
  check: Check,
) =>
  command({
    name,
    description:
      'Asks the GMs to allow a check that is ruled out. It opens a request that everyone sees, in place of the ' +
      "character's last one of this kind. Answer it once a GM has sent `allowRoll`.",
    who: 'PLAYER',
    kind: 'REQUEST',
    input: {
      characterId: id.describe('Who would roll.'),
      check: check.describe('What they would do.'),
      targetId: circumstances.targetId,
      extras: circumstances.extras,
      label: rollOptions.label,
    },
    run: (draft, parsed) =>
      draft.disclose(A_CHECK, () => {
        const input = parsed as { characterId: string; check: unknown };
        const { characterId, ...asked } = input;
        const { plan, target } = planAttempt(draft.game, draft.state, draft.viewer, input);
        const reasons = forbiddenBy(plan);
        if (reasons.length === 0)
          refuse('CONFLICT', `Nothing rules out ${plan.title}, so go ahead and roll it.`);
        excuse(draft, characterId, seeksPermission);
        const cause = { type: 'PERMISSION', askerName: draft.viewer.name } as const;
        ask(draft, { ...asked, characterIds: [characterId], cause });
        const roller = characterOf(draft, characterId);
        const what = `${plan.title}${target ? ` on ${target.name}` : ''}`;
        const involved = target ? [roller, target] : [roller];
        draft.note(
          `${roller.name} asks to be allowed ${what}. Ruled out by: ${listOf(reasons)}`,
          ...involved,
        );
      }),
  });

export const allowRoll = command({
  name: 'allowRoll',
  description:
    "GM only. Waives whatever rules out a character's answer to a request, for everyone that the request asks.",
  who: 'GM',
  kind: 'REQUEST',
  undoable: true,
  input: { id: id.describe("The request's id."), characterId: id.describe('Whose answer is ruled out.') },
  run(draft, { id: answering, characterId }) {
    const { plan } = planAttempt(draft.game, draft.state, draft.viewer, { answering, characterId });
    const barring = plan.adjustments.filter(({ kind, waived }) => kind === FORBID && !waived);
    if (barring.length === 0) refuse('CONFLICT', `Nothing rules out ${plan.title} now.`);
    const request = draft.get('requests', answering);
    draft.put('requests', { ...request, waive: [...request.waive, ...barring.map((each) => each.id)] });
    const roller = characterOf(draft, characterId);
    draft.note(`${draft.viewer.name} allows ${roller.name} to roll ${plan.title}`, roller);
  },
});
