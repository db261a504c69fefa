// A table's code in a few files. Left alone, whatever two lazy parts share becomes a request of its own,
// and small files compress badly.
import type { Rolldown } from 'vite';

/** What a laptop shows at once, and a phone keeps behind its Party and Scene tabs. */
const OVERVIEW = /\/(PartyArea|SceneArea|ClockControls|JourneyProgress|WebhookAlarm)\.svelte$/;
const GAME_UI = /\/client\/games\/(\w+)\/ui\.ts$/;
const DOORS = /\/client\/home\/(Home|Join)\.svelte$/;

/** A module, and all that can't load without it. */
function usersOf(id: string, modules: Rolldown.ChunkingContext): string[] {
  const users = new Set([id]);
  for (const user of users) for (const next of modules.getModuleInfo(user)?.importers ?? []) users.add(next);
  return [...users];
}

/** What the home and join pages take from outside their folder goes with the app, so that they load no table. */
function appOf(id: string, modules: Rolldown.ChunkingContext): string | null {
  const needs = (user: string) =>
    user.endsWith('/client/index.html') || (DOORS.test(user) && !id.includes('/client/home/'));
  return usersOf(id, modules).some(needs) ? 'app' : null;
}

/** What a game takes from outside its folders goes with the table, so that no dialog loads the other game for it. */
function tableOf(id: string, modules: Rolldown.ChunkingContext): string | null {
  const games = usersOf(id, modules).flatMap((user) => GAME_UI.exec(user)?.[1] ?? []);
  const isOwn = (game: string) => id.includes(`/games/${game}/`);
  return id.endsWith('/TableScreen.svelte') || !games.every(isOwn) ? 'table' : null;
}

/** A group takes its modules with all that they import, less what an earlier group took. */
export const groups: Rolldown.CodeSplittingGroup[] = [
  { name: appOf, debugName: 'app' },
  { name: tableOf, debugName: 'table' },
  { name: (id) => GAME_UI.exec(id)?.[1], debugName: 'games' },
  { name: 'overview', test: OVERVIEW },
];
