import { z } from 'zod';
import { label, name } from '../../basics/fields.ts';
import { fact, type Mention } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';
import { aCharacter } from '../characters/subject.ts';
import { formatMoment } from '../clock/time.ts';
import { ENDING_NAMES } from '../conditions/endings.ts';
import { ending } from '../conditions/schema.ts';

/** `character` is null for the whole scene. `toward` is the one character against whom the condition counts. */
const condition = { character: aCharacter.maybe, name: open(name), toward: aCharacter.maybe };

const bearerName = (character: Mention | null): string => character?.name ?? 'Everyone';

export const conditionGained = fact('conditionGained', {
  secrecy: 'OPEN',
  params: {
    ...condition,
    /** Who caused it, unless they are hidden. */
    by: aCharacter.maybe,
    source: open(label.nullable()),
    ending: open(ending),
    untilMinute: open(z.int().nullable()),
    difficulty: open(z.int().nullable()),
  },
  words: ({ character, name, toward, by, source, ending, untilMinute, difficulty }) =>
    [
      `${bearerName(character)}: ${name}${source ? ` (${source})` : ''}${by ? ` from ${by.name}` : ''}`,
      untilMinute === null ? ENDING_NAMES[ending] : `until ${formatMoment(untilMinute)}`,
      ...(difficulty === null ? [] : [`checked against ${difficulty}`]),
      ...(toward ? [`toward ${toward.name}`] : []),
    ].join(', '),
});

/** Follows `conditionGained` when someone hidden caused it, so that the table is still told of the condition. */
export const conditionInflicted = fact('conditionInflicted', {
  secrecy: 'OPEN',
  params: { ...condition, by: aCharacter.one },
  words: ({ by }) => `Caused by ${by.name}, who is hidden`,
});

export const conditionEnded = fact('conditionEnded', {
  secrecy: 'OPEN',
  params: condition,
  words: ({ character, name }) => `${bearerName(character)}: ${name} ends`,
});

/** The save that ended it was judged again, and now fails. */
export const conditionStaysEnded = fact('conditionStaysEnded', {
  secrecy: 'OPEN',
  params: condition,
  words: ({ name }) => `${name} has already ended. A GM can apply it again.`,
});
