import { z } from 'zod';
import { label, name } from '../../basics/fields.ts';
import { listOf } from '../../basics/text.ts';
import { fact, type Mention, type Openness } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';
import { aCharacter } from '../characters/subject.ts';
import { aRequest } from './subject.ts';

const request = aRequest.one;

const namesOf = (characters: Mention[]): string => listOf(characters.map((each) => each.name));

/** `cause` is the type of its cause. Such a request has no line of its own, since what caused it has one. */
export const requestOpened = fact('requestOpened', {
  secrecy: 'OPEN',
  params: {
    request,
    characters: aCharacter.many,
    label: open(label.nullable()),
    cause: open(name.nullable()),
  },
  words({ request, characters, label, cause }) {
    if (cause !== null) return [];
    const who = `${namesOf(characters)} ${characters.length > 1 ? 'are' : 'is'}`;
    return `${who} asked for ${request.name}${label ? ` (${label})` : ''}`;
  },
  calls: ({ request, characters }) =>
    characters.map((character) => ({ character, why: `is asked for ${request.name}` })),
});

/** The rules called for a roll, but its request was refused. `reason` and `message` are the refusal's. */
export const requestSkipped = fact('requestSkipped', {
  secrecy: 'GM_ONLY',
  params: { character: aCharacter.one, label: open(label), reason: open(name), message: open(z.string()) },
  words: ({ character, label, message }) => `${character.name}'s roll is skipped (${label}). ${message}`,
});

export const requestClosed = fact('requestClosed', {
  secrecy: 'GM_ONLY',
  params: { request },
  words: ({ request }) => `The request for ${request.name} is closed`,
});

/** A roll that a player asked to make is dropped: `withdrawn` by a player, or else declined by a GM. */
export const requestDropped = fact('requestDropped', {
  secrecy: 'OPEN',
  params: { request, character: aCharacter.one, withdrawn: open(z.boolean()) },
  words: ({ request, character, withdrawn }, { actor }) =>
    `${actor} ${withdrawn ? 'withdraws' : 'declines'} ${request.name} for ${character.name}`,
});

const competitionFact = (type: string, secrecy: Openness) =>
  fact(type, {
    secrecy,
    params: { request, label: open(label.nullable()), winners: aCharacter.many },
    words: ({ request, label, winners }) =>
      `${namesOf(winners) || 'Nobody'} ${winners.length > 1 ? 'tie in' : 'wins'} the competition: ${label || request.name}`,
    story: { as: 'EVENT' },
  });

/** The result among those whom players can see. */
export const competitionDecided = competitionFact('competitionDecided', 'OPEN');

/** The result where rolls or rivals are hidden. */
export const competitionDecidedInSecret = competitionFact('competitionDecidedInSecret', 'GM_ONLY');
