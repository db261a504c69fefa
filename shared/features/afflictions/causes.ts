import { maybe, name } from '../../basics/fields.ts';
import type { Draft } from '../../engine/draft.ts';
import type { Shaped } from '../../engine/entry.ts';
import { ref } from '../../engine/references.ts';
import { characterOf } from '../characters/lookup.ts';
import type { AppliedCondition } from '../conditions/schema.ts';
import { cause, type Answer, type Cause } from '../requests/cause.ts';
import { succeeded } from '../rolls/success.ts';
import { endConditions } from './afflict.ts';
import { conditionStaysEnded } from './facts.ts';

const fields = {
  /** Its name in the catalogue, which never changes. The id of an applied condition does when it is renewed. */
  condition: name,
  observerId: maybe(ref('characters')),
};

declare module '../requests/cause.ts' {
  interface Causes {
    SAVE: Shaped<typeof fields>;
  }
}

const isEndedBy =
  (save: Cause<'SAVE'>) =>
  ({ name, observerId }: AppliedCondition): boolean =>
    name === save.condition && observerId === save.observerId;

function shakeOff(draft: Draft, { cause, characterId, roll }: Answer<'SAVE'>): void {
  if (succeeded(roll.check.verdict)) endConditions(draft, isEndedBy(cause), [characterId]);
}

export const save = cause('SAVE', {
  fields,
  reference: ({ condition }) => condition,
  lasts: (draft, { cause, characterId }) =>
    characterOf(draft, characterId).conditions.some(isEndedBy(cause)) &&
    draft.game.allowsSave?.(draft, characterId, cause.condition) !== false,
  answered: shakeOff,
  revised(draft, answer) {
    const { cause, characterId, roll, earlier } = answer;
    if (!succeeded(earlier.check.verdict)) return shakeOff(draft, answer);
    if (succeeded(roll.check.verdict)) return;
    draft.record(conditionStaysEnded, {
      character: characterOf(draft, characterId),
      name: cause.condition,
      toward: draft.find('characters', cause.observerId ?? '') ?? null,
    });
  },
});
