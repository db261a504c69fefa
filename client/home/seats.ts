import type { Role } from '../../shared/engine/viewer.ts';
import type { GameId } from '../games.ts';
import { randomId } from '../net/api.ts';
import { navigate } from '../router.svelte.ts';
import { Stored } from '../stored.svelte.ts';

/** A seat that this browser holds. */
export interface SavedSeat {
  /** Names the seat in this browser's addresses, and means nothing anywhere else. */
  key: string;
  token: string;
  sessionId: string;
  sessionName: string;
  game: GameId;
  seatId?: string;
  seatName?: string;
  role?: Role;
  visitedAt: number;
  /** When this browser first got it, which tells a session from its imported copy. */
  takenAt?: number;
  /** Set once the server says that it is gone. It is kept out of sight, in case the host restores a backup. */
  ended?: boolean;
}

export interface SeatGrant {
  token: string;
  session: { id: string; name: string; game: GameId };
}

/** The most recently used first. */
export const savedSeats = new Stored<SavedSeat[]>('seats', []);

export const tablePath = ({ key }: { key: string }): string => `/table/${key}`;

export function saveSeat(seat: Omit<SavedSeat, 'visitedAt'>): void {
  const isSame = (other: SavedSeat) =>
    other.key === seat.key ||
    other.token === seat.token ||
    (other.sessionId === seat.sessionId && other.seatId !== undefined && other.seatId === seat.seatId);
  savedSeats.value = [
    { ...seat, visitedAt: Date.now(), ended: false },
    ...savedSeats.value.filter((other) => !isSame(other)),
  ];
}

export const liveSeats = (): SavedSeat[] => savedSeats.value.filter(({ ended }) => !ended);

export function endSeats(isGone: (seat: SavedSeat) => boolean): void {
  savedSeats.value = savedSeats.value.map((seat) => (isGone(seat) ? { ...seat, ended: true } : seat));
}

export function forgetSeat({ key }: SavedSeat): void {
  savedSeats.value = savedSeats.value.filter((seat) => seat.key !== key);
}

export function keepSeat({ token, session }: SeatGrant): Pick<SavedSeat, 'key'> {
  const held = savedSeats.value.find((seat) => seat.token === token);
  const seat = held ?? { key: randomId().slice(0, 8), token, takenAt: Date.now() };
  saveSeat({ ...seat, sessionId: session.id, sessionName: session.name, game: session.game });
  return seat;
}

/** Keeps a new seat and opens its table, leaving no secret in the browser's history. */
export function takeSeat(grant: SeatGrant): void {
  navigate(tablePath(keepSeat(grant)), { replace: location.hash !== '' });
}
