import { readInput } from '../basics/fields.ts';
import { LIMITS } from '../basics/limits.ts';
import { Refusal, refuse } from '../basics/refusal.ts';
import type { Command, Permission } from './command.ts';
import { Draft, type Surroundings } from './draft.ts';
import type { Change, SessionEvent } from './event.ts';
import { requireInvariants } from './invariants.ts';
import { diffStates } from './onlookers.ts';
import type { Registry } from './registry.ts';
import type { SessionState } from './state.ts';
import { isPublic } from './view-facts.ts';
import { EVERYONE, GM_VIEWER, GMS, isGm, requireGm, viewerAt, viewerOf, type Viewer } from './viewer.ts';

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

function audienceOf({ registry, facts, marks, state }: Draft, changes: Change[]): string {
  const wanted = marks.audience ?? (facts.some((fact) => isPublic(registry, fact)) ? EVERYONE : GMS);
  if (wanted === EVERYONE) return wanted;
  const gmKeys = wanted === GMS ? state.seats.filter(isGm).map((seat) => viewerAt(seat).key) : [];
  const isReached = (audience: string) => audience === wanted || gmKeys.includes(audience);
  // Whoever's screen changes must get an entry, or be left with a stale view.
  if (changes.every(({ path: [part = ''], seenBy }) => !registry.isViewed(part) || seenBy?.every(isReached)))
    return wanted;
  if (wanted === GMS) return EVERYONE;
  return refuse(
    'BAD_USER_INPUT',
    'That would show on other screens, so it cannot be secret. Make it private.',
  );
}

/** The event for a command that has run on the state `before`. */
function conclude(draft: Draft, command: Command, before: SessionState): SessionEvent {
  const { registry, viewer } = draft;
  let after = before;
  draft.behindTheScreen(() => {
    for (const hook of registry.afterCommand) hook(draft, before);
    after = draft.state;
  });

  requireInvariants(registry, before, after, viewer);

  const changes = diffStates(registry, before, after);
  const { facts, marks } = draft;
  const undoable = marks.undoable ?? (command.undoable === true && changes.length > 0);
  return {
    seq: draft.seq,
    at: draft.surroundings.now,
    kind: command.kind,
    command: command.name,
    seatId: viewer.seatId,
    seatName: viewer.name,
    threadSeq: null,
    ...marks,
    audience: audienceOf(draft, changes),
    facts,
    changes,
    undoable,
    ...(undoable && isGm(viewer) && { gmUndoes: true }),
  };
}

/** Runs a command against a state and gives the one event that it comes to, or throws a Refusal. */
export function decideWith(
  registry: Registry,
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
  const game = registry.gameOf(state);
  const owner = registry.gameOwning(command) ?? game;
  if (owner !== game)
    refuse('BAD_USER_INPUT', `That is for ${owner.name}, and this session plays ${game.name}.`);
  if (state.seq >= LIMITS.entries)
    refuse('LIMIT_EXCEEDED', `A session holds at most ${LIMITS.entries} entries. Start a new one.`);

  const parsed = readInput(command.input, input);
  const draft = new Draft(registry, state, viewer, context);
  for (const hook of registry.beforeCommand) hook(draft, parsed);
  try {
    command.run(draft, parsed);
    return conclude(draft, command, state);
  } catch (error) {
    if (!(error instanceof Refusal) || !draft.fallBack) throw error;
    draft.fallBack(error);
    return conclude(draft, command, state);
  }
}
