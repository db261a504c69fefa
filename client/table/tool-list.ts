import ClipboardList from '@lucide/svelte/icons/clipboard-list';
import MoonStar from '@lucide/svelte/icons/moon-star';
import NotebookPen from '@lucide/svelte/icons/notebook-pen';
import Settings from '@lucide/svelte/icons/settings';
import Tags from '@lucide/svelte/icons/tags';
import type { Tool } from './tools.ts';

export const NOTES: Tool = {
  label: 'Notes',
  icon: NotebookPen,
  load: () => import('../features/notes/Notes.svelte'),
};
export const PREPARATION: Tool = {
  label: 'Prepared scenes',
  icon: ClipboardList,
  gmOnly: true,
  load: () => import('../features/scenes/Scenes.svelte'),
};
export const CONDITIONS: Tool = {
  label: 'Your own conditions',
  icon: Tags,
  gmOnly: true,
  load: () => import('../features/conditions/Conditions.svelte'),
};
export const EVENING: Tool = {
  label: 'Recap and end of the evening',
  icon: MoonStar,
  load: () => import('../features/recap/Evening.svelte'),
};
const SETTINGS: Tool = {
  label: 'Settings and house rules',
  icon: Settings,
  load: () => import('../features/settings/Settings.svelte'),
};

export const PLAY_TOOLS = [NOTES, PREPARATION, CONDITIONS, EVENING, SETTINGS];
