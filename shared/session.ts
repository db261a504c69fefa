// The engine with the registry's features and games: all that a server needs to run a session.
import type { z } from 'zod';
import type { Command } from './engine/command.ts';
import { decideWith, type DecideContext } from './engine/decide.ts';
import type { EntryView } from './engine/entry.ts';
import type { SessionEvent } from './engine/event.ts';
import type { Game } from './engine/game.ts';
import { Sight } from './engine/sight.ts';
import type { SessionState, SessionView, ViewParts } from './engine/state.ts';
import { entryFor, looksAlike } from './engine/view-entry.ts';
import type { Viewer } from './engine/viewer.ts';
import { Viewpoint } from './engine/viewpoint.ts';
import { FEATURES, registry, type REGISTERED_GAMES } from './registry.ts';

export const GAMES = registry.games;

/** What a seat can ask for in any game. */
export const COMMANDS = FEATURES.flatMap(({ commands }): readonly Command[] => commands);

export const gameOf = (session: { game: string }): Game => registry.gameOf(session);

export const emptyState = (id: string, game: string): SessionState => registry.emptyState(id, game);

export const decide = (
  state: SessionState,
  command: Command,
  input: unknown,
  context: DecideContext,
): SessionEvent => decideWith(registry, state, command, input, context);

export const sightOf = (state: SessionState, viewer: Viewer): Sight => new Sight(registry, state, viewer);

/** For a preview or a query that runs rules. */
export const viewpointOf = (state: SessionState, viewer: Viewer): Viewpoint =>
  new Viewpoint(registry, state, viewer);

export const viewSession = (state: SessionState, viewer: Viewer): SessionView =>
  sightOf(state, viewer).viewSession();

export const viewPart = <Key extends keyof ViewParts>(
  part: Key,
  state: SessionState,
  viewer: Viewer,
): ViewParts[Key] => sightOf(state, viewer).viewPart(part);

export const viewEntry = (
  event: SessionEvent,
  state: SessionState,
  viewer: Viewer,
  options?: { patched?: boolean; inFull?: boolean },
): EntryView | null => entryFor(event, sightOf(state, viewer), options);

export const looksAlikeToOthers = (event: SessionEvent): boolean => looksAlike(registry, event);

type AnyCommand = (typeof FEATURES | typeof REGISTERED_GAMES)[number]['commands'][number];

/** Each mutation's input by name, which types the client's `send`. */
export type CommandInputs = { [Each in AnyCommand as Each['name']]: z.input<Each['input']> };
export type CommandName = keyof CommandInputs;
export type CommandInput<Name extends CommandName> = CommandInputs[Name];
