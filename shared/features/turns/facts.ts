import { z } from 'zod';
import { name } from '../../basics/fields.ts';
import { listOf, plural } from '../../basics/text.ts';
import { fact, type Telling } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';
import { aCharacter } from '../characters/subject.ts';

const character = aCharacter.one;

/** The code of one of the game's kinds of turn order. */
const kind = open(name);

const kindName = (code: string, { game }: Telling): string =>
  game.turnKinds.find((each) => each.code === code)?.name ?? code;

/** `characters` are those in the order whom players can see, with the NPCs who act in the GM's turn. */
export const turnsBegan = fact('turnsBegan', {
  secrecy: 'OPEN',
  params: { kind, characters: aCharacter.many },
  words: ({ kind }, telling) => `Turns begin: ${kindName(kind, telling)}`,
  story: {
    as: 'EVENT',
    words: (run, telling) =>
      run.map(({ kind, characters }) => {
        const names = listOf(characters.map((each) => each.name));
        return `${kindName(kind, telling)} begins${names && `: ${names}`}`;
      }),
  },
});

/** Recorded behind the screen while the order is still there, for whatever must know who took part. */
export const turnsEnded = fact('turnsEnded', {
  secrecy: 'OPEN',
  params: { kind, rounds: open(z.int()) },
  words: () => 'Turns end',
  story: {
    as: 'EVENT',
    words: (run, telling) =>
      run.map(
        ({ kind, rounds }) =>
          `${kindName(kind, telling)} ends${rounds > 0 ? ` after ${plural(rounds, 'round')}` : ''}`,
      ),
  },
});

/** Whose turn it now is. `character` is null for the GM's turn. */
export const turnPassed = fact('turnPassed', {
  secrecy: 'OPEN',
  params: { round: open(z.int()), character: aCharacter.maybe },
  words: ({ round, character }) => `Round ${round}: ${character?.name ?? 'the GM'}'s turn`,
  calls: ({ character }) => (character ? [{ character, why: 'has the turn' }] : []),
});

/** For each who acts in a turn, once its damage is dealt and its saves are asked for. Recorded behind the screen. */
export const characterBeganTurn = fact('characterBeganTurn', {
  secrecy: 'GM_ONLY',
  params: { character },
  words: () => [],
});

/** For each who acted in a turn, once its conditions have ended. Recorded behind the screen. */
export const characterEndedTurn = fact('characterEndedTurn', {
  secrecy: 'GM_ONLY',
  params: { character },
  words: () => [],
});

/** An NPC's roll, which the table makes in passing. `pool` is in the game's dice notation. */
export const initiativeRolled = fact('initiativeRolled', {
  secrecy: 'DETAIL',
  params: { character, pool: open(z.string()), faces: open(z.array(z.int())), total: open(z.int()) },
  words: ({ character, pool, faces, total }) =>
    `${character.name} rolls ${pool} for initiative (${faces.join(', ')}): ${total}`,
});

export const turnsReordered = fact('turnsReordered', {
  secrecy: 'GM_ONLY',
  params: {},
  words: () => 'The order of turns changes',
});
