// Why the table asks a Ghostburn character for a roll, for how long, and what follows from the answer.
import { z } from 'zod';
import { label, maybe, name } from '../../../basics/fields.ts';
import type { Draft } from '../../../engine/draft.ts';
import type { Shaped } from '../../../engine/entry.ts';
import { ref } from '../../../engine/references.ts';
import { characterOf } from '../../../features/characters/lookup.ts';
import { causesFor, type Asked, type CauseRules } from '../../../features/requests/cause.ts';
import { injuryName } from '../injuries.ts';
import type { Ghostburn } from '../schema.ts';
import { injury } from '../schema/codes.ts';
import { healthOf, isFallen } from '../sheet.ts';
import { followAnswer, followRevision, refuseRevision } from './consequences.ts';
import { conditionsOf, type Prompted } from './prompts.ts';
import { isStressOf, stressesOn } from './stress.ts';

const balanceFields = {
  /** The title of the trick that a fall would lose. Null for a plain move, or a trick that others did not see. */
  trick: maybe(name),
};
const stressFields = {
  /** The catalogue trick that brought it, if one did. */
  trick: maybe(name),
  source: maybe(label),
  observerId: maybe(ref('characters')),
};
const criticalFields = {
  /** One request stands for all the hourly checks that are owed. */
  hours: z.int().min(1),
};

type NoFields = Record<never, never>;

declare module '../../../features/requests/cause.ts' {
  interface Causes {
    DYING: NoFields;
    LIFE_THREATENING: NoFields;
    SUFFOCATING: NoFields;
    BALANCE: Shaped<typeof balanceFields>;
    STRESS: Shaped<typeof stressFields>;
    CRITICAL: Shaped<typeof criticalFields>;
    ESCAPE: NoFields;
    INJURY: NoFields;
    LESSEN_INJURY: Shaped<{ injury: typeof injury }>;
  }
}

/** Nobody who is Dead or Defeated is asked, whatever the cause. */
const cause = <Name extends Prompted>(
  type: Name,
  { lasts = () => true, ...rules }: Pick<CauseRules<Name, Ghostburn>, 'fields' | 'reference' | 'lasts'>,
) =>
  causesFor<Ghostburn>()(type, {
    ...rules,
    lasts: (draft, asked) => !isFallen(characterOf(draft, asked.characterId).sheet) && lasts(draft, asked),
    answered: followAnswer,
    refuseRevision,
    revised: followRevision,
  });

const has =
  (condition: string) =>
  (draft: Draft<Ghostburn>, { characterId }: Pick<Asked, 'characterId'>): boolean =>
    conditionsOf(draft, characterId).includes(condition);

export const dying = cause('DYING', {
  fields: {},
  lasts: (draft, { characterId }) => healthOf(characterOf(draft, characterId).sheet) === 'Dying',
});

export const lifeThreatening = cause('LIFE_THREATENING', { fields: {}, lasts: has('Life Threatening') });

export const suffocating = cause('SUFFOCATING', { fields: {}, lasts: has('Suffocating') });

/** The move has been made, so its check is still owed once Off Balance has ended. */
export const balance = cause('BALANCE', { fields: balanceFields, reference: ({ trick }) => trick });

export const stress = cause('STRESS', {
  fields: stressFields,
  reference: ({ source }) => source,
  lasts: (draft, { cause, characterId }) => stressesOn(draft, characterId).some(isStressOf(cause)),
});

export const critical = cause('CRITICAL', {
  fields: criticalFields,
  reference: ({ hours }) => `${hours}`,
  lasts: has('Critical Condition'),
});

export const escape = cause('ESCAPE', { fields: {}, lasts: has('Restrained') });

/** Healing does not spare them the injury roll. */
export const injuryRoll = cause('INJURY', { fields: {} });

export const lessenInjury = cause('LESSEN_INJURY', {
  fields: { injury },
  reference: (cause) => injuryName(cause.injury),
});
