import { z } from 'zod';
import { fact } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';
import { role } from '../../engine/seat.ts';
import type { Role } from '../../engine/viewer.ts';
import { aSeat } from './subject.ts';

const seat = aSeat.one;

const ROLE_NAMES: Record<Role, string> = { GM: 'a GM', PLAYER: 'a player', SPECTATOR: 'a spectator' };

export const sessionOpened = fact('sessionOpened', {
  secrecy: 'OPEN',
  params: { seat, name: open(z.string()) },
  words: ({ seat, name }, { game }) => `${seat.name} opens ${name}, playing ${game.name}`,
});

export const seatTaken = fact('seatTaken', {
  secrecy: 'OPEN',
  params: { seat, role: open(role) },
  words: ({ seat, role }) => `${seat.name} joins as ${ROLE_NAMES[role]}`,
});

export const apiSeatAdded = fact('apiSeatAdded', {
  secrecy: 'OPEN',
  params: { seat, role: open(role) },
  words: ({ seat, role }, { actor }) =>
    `${actor} makes the API token ${seat.name}, with the view of ${ROLE_NAMES[role]}`,
});

export const seatRemoved = fact('seatRemoved', {
  secrecy: 'OPEN',
  params: { seat, api: open(z.boolean()) },
  words: ({ seat, api }, { actor }) => `${actor} ${api ? 'revokes the API token' : 'removes'} ${seat.name}`,
});

export const seatHandedOver = fact('seatHandedOver', {
  secrecy: 'OPEN',
  params: { seat },
  words: ({ seat }, { actor }) =>
    `${actor} makes a new link for ${seat.name}'s seat, and its old ones stop working`,
});

export const seatRenamed = fact('seatRenamed', {
  secrecy: 'OPEN',
  params: { seat, formerName: open(z.string()) },
  words: ({ seat, formerName }) => `${formerName} is now called ${seat.name}`,
});

export const roleChanged = fact('roleChanged', {
  secrecy: 'OPEN',
  params: { seat, role: open(role) },
  words: ({ seat, role }, { actor }) => `${actor} makes ${seat.name} ${ROLE_NAMES[role]}`,
});
