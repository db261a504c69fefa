import { z } from 'zod';
import { object } from '../../../basics/fields.ts';
import { plural } from '../../../basics/text.ts';
import { fact } from '../../../engine/fact.ts';
import { open } from '../../../engine/fact-params.ts';
import { aCharacter } from '../../../features/characters/subject.ts';
import { formatMoment } from '../../../features/clock/time.ts';
import { minute } from '../../../features/journey/account-schema.ts';
import { describeFall } from './fall.ts';

const character = aCharacter.one;

/** Sunburn 2 has rolled its timer. */
export const blistered = fact('blistered', {
  secrecy: 'OPEN',
  params: { character, days: open(z.int()), until: open(minute) },
  words: ({ character, days, until }) =>
    `Sunburn hinders ${character.name}'s fighting and concentration for ${plural(days, 'day')} (1d6), until ${formatMoment(until)}`,
});

export const blistersHealed = fact('blistersHealed', {
  secrecy: 'OPEN',
  params: { character },
  words: ({ character }) => `${character.name}'s sunburn no longer hinders fighting or concentration`,
});

export const oldSunburnCleared = fact('oldSunburnCleared', {
  secrecy: 'OPEN',
  params: { character },
  words: ({ character }) => `${character.name}'s old sunburn is cleared`,
});

export const afflictionsKept = fact('afflictionsKept', {
  secrecy: 'OPEN',
  params: { character },
  words: ({ character }) => `${character.name}'s sunburn and frostbite stay as they are`,
});

export const healerNamed = fact('healerNamed', {
  secrecy: 'OPEN',
  params: { character, healer: aCharacter.maybe },
  words: ({ character, healer }) => `${character.name} is in ${healer?.name ?? 'nobody'}'s care`,
});

const fallHarm = object('ChronicleFallHarm', "The falling table's harm, with its dice rolled.", {
  damage: z.int().describe('Damage, which armour does not stop.'),
  injuries: z.int().describe('Injuries, before those past the cap become wounds.'),
  wounds: z.int().describe('Wounds.'),
});

/** `degrees` are those of the Acrobatics test. */
export const fell = fact('fell', {
  secrecy: 'OPEN',
  params: { character, yards: open(z.int()), degrees: open(z.int()), harm: open(fallHarm) },
  words: ({ character, yards, degrees, harm }) => {
    const softened = degrees > 0 ? `, less ${degrees} for Acrobatics` : '';
    return `${character.name} falls ${plural(yards, 'yard')}${softened}: ${describeFall({ ...harm, woundDice: 0 })}`;
  },
  story: {
    as: 'EVENT',
    words: (run) => run.map(({ character, yards }) => `${character.name} falls ${plural(yards, 'yard')}`),
  },
});
