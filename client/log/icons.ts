import Armchair from '@lucide/svelte/icons/armchair';
import Clapperboard from '@lucide/svelte/icons/clapperboard';
import CloudSun from '@lucide/svelte/icons/cloud-sun';
import Dices from '@lucide/svelte/icons/dices';
import Hand from '@lucide/svelte/icons/hand';
import HeartPulse from '@lucide/svelte/icons/heart-pulse';
import Hourglass from '@lucide/svelte/icons/hourglass';
import MessageCircle from '@lucide/svelte/icons/message-circle';
import MoonStar from '@lucide/svelte/icons/moon-star';
import Route from '@lucide/svelte/icons/route';
import Settings from '@lucide/svelte/icons/settings';
import Skull from '@lucide/svelte/icons/skull';
import StickyNote from '@lucide/svelte/icons/sticky-note';
import Undo from '@lucide/svelte/icons/undo-2';
import User from '@lucide/svelte/icons/user';
import type { Component } from 'svelte';
import type { EntryKind } from '../../shared/basics/entry-kinds.ts';
import type { EntryView } from '../../shared/engine/entry.ts';

const KIND_ICONS: Record<EntryKind, Component> = {
  ROLL: Dices,
  CHAT: MessageCircle,
  ENVIRONMENT: CloudSun,
  SEAT: Armchair,
  CHARACTER: User,
  CONDITION: HeartPulse,
  REQUEST: Hand,
  TURN: Hourglass,
  SCENE: Clapperboard,
  EVENING: MoonStar,
  JOURNEY: Route,
  NOTE: StickyNote,
  SETTINGS: Settings,
  UNDO: Undo,
};

/** The facts that say more about an entry than its kind does, the gravest first. */
const FACT_ICONS = new Map<string, Component>([
  ['defeated', Skull],
  ['harmed', HeartPulse],
  ['healed', HeartPulse],
]);

export function iconOf({ kind, facts }: EntryView): Component {
  for (const [name, icon] of FACT_ICONS) if (facts.some(({ type }) => type === name)) return icon;
  return KIND_ICONS[kind];
}
