import { flag, id, maybe, name } from '../../basics/fields.ts';
import { refuse } from '../../basics/refusal.ts';
import { foldName } from '../../basics/text.ts';
import { command } from '../../engine/command.ts';
import { deleteRecord } from '../../engine/deletion.ts';
import type { Draft } from '../../engine/draft.ts';
import { role, type Seat } from '../../engine/seat.ts';
import { requireGm, viewerAt } from '../../engine/viewer.ts';
import * as facts from './facts.ts';

const seatId = id.describe("The seat's id.");

/** Two people can share a name; their seats cannot, or one could pass for the other. */
function freeName(draft: Draft, wanted: string, ownId?: string): string {
  const key = (text: string) => foldName(text) || text;
  const taken = new Set(draft.state.seats.filter((seat) => seat.id !== ownId).map((seat) => key(seat.name)));
  let candidate = wanted;
  for (let number = 2; taken.has(key(candidate)); number++)
    candidate = `${[...wanted].slice(0, 26).join('')} (${number})`;
  return candidate;
}

function addSeat(draft: Draft, parts: Pick<Seat, 'name' | 'role'> & Partial<Seat>): Seat {
  const seat = { api: false, readOnly: false, ...parts, id: `seat-${draft.seq}`, epoch: 0 };
  draft.put('seats', { ...seat, name: freeName(draft, seat.name) });
  return draft.get('seats', seat.id);
}

/** A revoked token must not live on through the seats that it made or took. */
export function refuseApiTokens(draft: Draft): void {
  if (draft.state.seats.some((seat) => seat.id === draft.viewer.seatId && seat.api))
    refuse('FORBIDDEN', 'An API token cannot hand out seats, roles, tokens or webhooks.');
}

export const openSession = command({
  name: 'openSession',
  description: 'The first entry of a session. Its `seatId` is the new GM.',
  who: 'HOST',
  kind: 'SEAT',
  input: { name, displayName: name },
  run(draft, input) {
    const seat = addSeat(draft, { name: input.displayName, role: 'GM' });
    draft.viewer = viewerAt(seat);
    draft.record(facts.sessionOpened, { seat, name: input.name });
  },
});

export const takeSeat = command({
  name: 'takeSeat',
  description: "Seats a newcomer. The entry's `seatId` is theirs.",
  who: 'HOST',
  kind: 'SEAT',
  input: { displayName: name, role },
  run(draft, input) {
    const seat = addSeat(draft, { name: input.displayName, role: input.role });
    draft.viewer = viewerAt(seat);
    draft.record(facts.seatTaken, { seat, role: seat.role });
  },
});

export const addApiSeat = command({
  name: 'addApiSeat',
  description: 'GM only. Makes a named token for this session. Revoke it with `removeSeat`.',
  who: 'GM',
  kind: 'SEAT',
  input: {
    name: name.describe('What the token is for. The table sees this name.'),
    role: role.default('SPECTATOR').describe('Whose view it has.'),
    readOnly: flag(true).describe('Whether every mutation is refused.'),
  },
  run(draft, input) {
    refuseApiTokens(draft);
    const seat = addSeat(draft, { ...input, api: true });
    draft.record(facts.apiSeatAdded, { seat, role: seat.role });
  },
});

export const removeSeat = command({
  name: 'removeSeat',
  description: 'GM only. Removes a seat or revokes an API token. Its connections close at once.',
  who: 'GM',
  kind: 'SEAT',
  input: { seatId },
  run(draft, input) {
    const seat = draft.get('seats', input.seatId);
    deleteRecord(draft, 'seats', seat.id);
    draft.record(facts.seatRemoved, { seat, api: seat.api });
  },
});

export const reseat = command({
  name: 'reseat',
  description:
    "GM only. Ends a seat's tokens and gives a single-use code for it, which opens none of its secret rolls.",
  who: 'GM',
  kind: 'SEAT',
  input: { seatId },
  run(draft, input) {
    refuseApiTokens(draft);
    const seat = draft.get('seats', input.seatId);
    if (seat.api) refuse('BAD_USER_INPUT', 'That is an API token. Revoke it and make a new one.');
    draft.put('seats', { ...seat, epoch: seat.epoch + 1 });
    draft.record(facts.seatHandedOver, { seat });
  },
});

export const renameSeat = command({
  name: 'renameSeat',
  description: 'Renames your own seat. A GM can rename any.',
  who: 'SEAT',
  kind: 'SEAT',
  input: { seatId: maybe(id).describe('Your own, if left out.'), name: name.describe('The new name.') },
  run(draft, input) {
    const seat = draft.get('seats', input.seatId ?? draft.viewer.seatId ?? '');
    if (seat.id !== draft.viewer.seatId) requireGm(draft.viewer, 'rename someone else');
    const renamed = { ...seat, name: freeName(draft, input.name, seat.id) };
    draft.put('seats', renamed);
    draft.record(facts.seatRenamed, { seat: renamed, formerName: seat.name });
  },
});

export const setRole = command({
  name: 'setRole',
  description: 'GM only. Makes someone a co-GM, a player or a spectator.',
  who: 'GM',
  kind: 'SEAT',
  input: { seatId, role: role.describe('Their new role.') },
  run(draft, input) {
    refuseApiTokens(draft);
    const seat = draft.get('seats', input.seatId);
    draft.put('seats', { ...seat, role: input.role });
    draft.record(facts.roleChanged, { seat, role: input.role });
  },
});
