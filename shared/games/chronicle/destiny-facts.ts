import { choice } from '../../basics/fields.ts';
import { fact } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';
import { aCharacter } from '../../features/characters/subject.ts';
import { OTHER_USE_CODES, TEST_USE_CODES, USES } from './destiny.ts';

const use = choice('ChronicleDestinyUse', 'Any use of a Destiny point.', [
  ...TEST_USE_CODES,
  ...OTHER_USE_CODES,
]);

export const destinyUsed = fact('destinyUsed', {
  secrecy: 'OPEN',
  params: { character: aCharacter.one, use: open(use) },
  words: ({ character, use }) =>
    `${character.name} ${USES[use].burns ? 'burns' : 'spends'} a Destiny point: ${USES[use].name}`,
});
