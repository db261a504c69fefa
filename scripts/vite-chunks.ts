// A table's code in a few files. Left alone, whatever two lazy parts share becomes a request of its own,
// and small files compress badly.
import type { Rolldown } from 'vite';

/** What a laptop shows at once, and a phone keeps behind its Party and Scene tabs. */
const OVERVIEW =
  /\/(PartyArea|SceneArea|ClockControls|ClimateControls|JourneyProgress|WebhookAlarm)\.svelte$/;
const GAME_UI = /\/client\/(\w+)\/ui\.ts$/;

/** The games whose `ui.ts` needs a module. */
function gamesUsing(id: string, modules: Rolldown.ChunkingContext): string[] {
  const users = new Set([id]);
  for (const user of users) for (const next of modules.getModuleInfo(user)?.importers ?? []) users.add(next);
  return [...users].flatMap((user) => GAME_UI.exec(user)?.[1] ?? []);
}

/** What a game takes from outside its folders goes with the table, so that no dialog loads the other game for it. */
function tableOf(id: string, modules: Rolldown.ChunkingContext): string | null {
  const isOwn = (game: string) => id.includes(`/client/${game}/`) || id.includes(`/shared/${game}/`);
  return id.endsWith('/TableScreen.svelte') || !gamesUsing(id, modules).every(isOwn) ? 'table' : null;
}

/** A group takes its modules with all that they import, less what an earlier group took. */
export const groups: Rolldown.CodeSplittingGroup[] = [
  { name: 'app', tags: ['$initial'] },
  { name: tableOf, debugName: 'table' },
  { name: (id) => GAME_UI.exec(id)?.[1], debugName: 'games' },
  { name: 'overview', test: OVERVIEW },
];
