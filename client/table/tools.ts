import Download from '@lucide/svelte/icons/download';
import Plug from '@lucide/svelte/icons/plug';
import type { Component } from 'svelte';
import { PLAY_TOOLS } from './tool-list.ts';

/** Something that opens from the table's menu and the palette, and loads only then. */
export interface Tool {
  label: string;
  icon: Component;
  gmOnly?: boolean;
  load: () => Promise<{ default: Component }>;
}

export const TOOLS: Tool[] = [
  ...PLAY_TOOLS,
  {
    label: 'Discord, overlay and API',
    icon: Plug,
    load: () => import('./Integrations.svelte'),
  },
  {
    label: 'Export, import and delete',
    icon: Download,
    load: () => import('../features/transfer/DataTool.svelte'),
  },
];
