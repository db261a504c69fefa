import { readInput } from '../basics/fields.ts';
import { gameOf, gameOwning } from '../registry.ts';
import { LIMITS } from '../basics/limits.ts';
import { refuse } from '../basics/refusal.ts';
import { diff, isSame } from '../basics/changes.ts';
import type { Command, Permission } from './command.ts';
import { Draft, type Surroundings } from './draft.ts';
import type { Change, SessionEvent } from './event.ts';
import { excuseTheDead } from '../features/requests/deaths.ts';
import { requireSameMoment } from '../session/stale.ts';
import type { SessionState } from './state.ts';
import { patchFor } from './patch-for.ts';
import {
  audiencesOf,
  EVERYONE,
  GM_VIEWER,
  GMS,
  isGm,
  requireGm,
  SPECTATOR_VIEWER,
  viewerAt,
  viewerOf,
  type Viewer,
} from './viewer.ts';

export interface DecideContext extends Surroundings {
  /** Null for the host, and for someone who is taking a seat. */
  seatId: string | null;
}

function requirePermission(viewer: Viewer, who: Permission): void {
  if (viewer.readOnly) refuse('FORBIDDEN', 'This token is read-only. A GM can make one that may act.');
  if (who === 'HOST' && viewer.seatId !== null) refuse('FORBIDDEN', 'Only the server can do that.');
  if (who === 'GM') requireGm(viewer);
  if (who === 'PLAYER' && viewer.role === 'SPECTATOR')
    refuse('FORBIDDEN', 'Spectators can only watch. Ask a GM to make you a player.');
}

/** Whether someone who would get no entry would be left with a stale view. */
function changesViewsOutside(audience: string, before: SessionState, after: SessionState, changes: Change[]) {
  if (audience === EVERYONE || changes.length === 0) return false;
  return [SPECTATOR_VIEWER, ...before.seats.map(viewerAt)]
    .filter((viewer) => !audiencesOf(viewer).includes(audience))
    .some((viewer) => !isSame(patchFor(changes, before, viewer, after), patchFor(changes, after, viewer)));
}

function audienceOf(draft: Draft, before: SessionState, changes: Change[]): string {
  const wanted = draft.marks.audience ?? (draft.lines.every(({ gmOnly }) => gmOnly) ? GMS : EVERYONE);
  if (!changesViewsOutside(wanted, before, draft.state, changes)) return wanted;
  if (wanted === GMS) return EVERYONE;
  return refuse(
    'BAD_USER_INPUT',
    'That would show on other screens, so it cannot be secret. Make it private.',
  );
}

/** Runs a command against a state and gives the one event that it comes to, or throws a Refusal. */
export function decide(
  state: SessionState,
  command: Command,
  input: unknown,
  context: DecideContext,
): SessionEvent {
  const viewer =
    context.seatId === null
      ? GM_VIEWER
      : (viewerOf(state, context.seatId) ?? refuse('UNAUTHENTICATED', 'This seat was removed.'));
  requirePermission(viewer, command.who);
  const game = gameOf(state);
  const owner = gameOwning(command) ?? game;
  if (owner !== game)
    refuse('BAD_USER_INPUT', `That is for ${owner.name}, and this session plays ${game.name}.`);
  if (state.seq >= LIMITS.entries)
    refuse('LIMIT_EXCEEDED', `A session holds at most ${LIMITS.entries} entries. Start a new one.`);

  const parsed = readInput(command.input, input);
  requireSameMoment(state, viewer, parsed);
  const draft = new Draft(game, state, viewer, context);
  command.run(draft, parsed);
  excuseTheDead(draft, state);

  const changes = diff(state, draft.state);
  const { lines, marks } = draft;
  const check = marks.roll?.check;
  const involved = [check?.characterId, check?.targetId, ...lines.flatMap((line) => line.characterIds)];
  const undoable = marks.undoable ?? (command.undoable === true && changes.length > 0);
  return {
    seq: draft.seq,
    at: context.now,
    kind: command.kind,
    command: command.name,
    seatId: draft.viewer.seatId,
    seatName: draft.viewer.name,
    threadSeq: null,
    ...marks,
    audience: audienceOf(draft, state, changes),
    characterIds: [...new Set(involved.filter((id) => id != null))],
    lines,
    changes,
    undoable,
    ...(undoable && isGm(viewer) && { gmUndoes: true }),
  };
}
