// A player asks for a roll that is ruled out, and a GM allows it. It waits as a request, and stays the player's
// own choice: it is labelled and paid for as theirs.
import type { z } from 'zod';
import { id } from '../../basics/fields.ts';
import { refuse } from '../../basics/refusal.ts';
import { command } from '../../engine/command.ts';
import { isConcealed } from '../characters/access.ts';
import { characterOf } from '../characters/lookup.ts';
import { excuse } from '../requests/lifetime.ts';
import { circumstances } from '../rolls/check-schema.ts';
import { rollOptions } from '../rolls/schema.ts';
import { ask } from './ask.ts';
import { attemptAt } from './attempt.ts';
import { permissionAsked, rollAllowed } from './facts.ts';
import { barring } from './plan.ts';
import { seeksPermission } from './seeks-permission.ts';
import { asStored } from './waivers.ts';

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
    run(draft, parsed) {
      const input = parsed as { characterId: string; check: unknown };
      const { characterId, ...asked } = input;
      const { plan, target } = attemptAt(draft, input);
      const ruledOutBy = barring(plan);
      if (ruledOutBy.length === 0)
        refuse('CONFLICT', `Nothing rules out ${plan.title}, so go ahead and roll it.`);
      excuse(draft, characterId, seeksPermission);
      const cause = { type: 'PERMISSION', askerName: draft.viewer.name } as const;
      ask(draft, { ...asked, characterIds: [characterId], cause });
      draft.record(permissionAsked, {
        character: characterOf(draft, characterId),
        target,
        title: plan.title,
        ruledOutBy,
      });
    },
  });

export const allowRoll = command({
  name: 'allowRoll',
  description:
    "GM only. Waives whatever rules out a character's answer to a request, for everyone that the request asks. For a hidden NPC, it is theirs alone.",
  who: 'GM',
  kind: 'REQUEST',
  undoable: true,
  input: { id: id.describe("The request's id."), characterId: id.describe('Whose answer is ruled out.') },
  run(draft, { id: answering, characterId }) {
    const { plan } = attemptAt(draft, { answering, characterId });
    const ids = barring(plan).map((each) => each.id);
    const waive = asStored(ids, plan.adjustments);
    if (waive.length === 0) refuse('CONFLICT', `Nothing rules out ${plan.title} now.`);
    const request = draft.get('requests', answering);
    const character = characterOf(draft, characterId);
    const waived = isConcealed(character)
      ? { allowed: [...(request.allowed ?? []), { characterId, waive }] }
      : { waive: [...request.waive, ...waive] };
    draft.put('requests', { ...request, ...waived });
    draft.record(rollAllowed, { character, title: plan.title });
  },
});
