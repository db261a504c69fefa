import { refuse } from '../basics/refusal.ts';
import type { Seat } from './seat.ts';

export const ROLES = ['GM', 'PLAYER', 'SPECTATOR'] as const;
export type Role = (typeof ROLES)[number];

export const EVERYONE = 'all';
export const GMS = 'gm';

export interface Viewer {
  /** Null for the host, the table itself and webhooks. */
  seatId: string | null;
  name: string;
  role: Role;
  readOnly: boolean;
  /** The audience of this seat alone. It changes when the seat is handed over, which seals its old secrets. */
  key: string;
}

export const GM_VIEWER: Viewer = { seatId: null, name: 'The host', role: 'GM', readOnly: false, key: 'host' };
export const SPECTATOR_VIEWER: Viewer = {
  seatId: null,
  name: '',
  role: 'SPECTATOR',
  readOnly: true,
  key: '',
};

export const viewerAt = ({ id, name, role, readOnly, epoch }: Seat): Viewer => ({
  seatId: id,
  name,
  role,
  readOnly,
  key: `${id}/${epoch}`,
});

/** Null once the seat is gone. */
export function viewerOf(state: { seats: readonly Seat[] }, seatId: string | null): Viewer | null {
  const seat = state.seats.find(({ id }) => id === seatId);
  return seat ? viewerAt(seat) : null;
}

export const isGm = (viewer: Pick<Viewer, 'role'>): boolean => viewer.role === 'GM';

export function requireGm(viewer: Pick<Viewer, 'role'>, deed = 'do that'): void {
  if (!isGm(viewer)) refuse('FORBIDDEN', `Only a GM can ${deed}.`);
}

export const audiencesOf = (viewer: Viewer): string[] =>
  isGm(viewer) ? [EVERYONE, GMS, viewer.key] : [EVERYONE, viewer.key];

export const isIn = (audience: string, viewer: Viewer): boolean =>
  audience === EVERYONE || audience === viewer.key || (audience === GMS && isGm(viewer));
