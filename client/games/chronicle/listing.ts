import Castle from '@lucide/svelte/icons/castle';
import type { GameListing } from '../../game-listing.ts';
import './theme.css';

export const chronicle: GameListing = {
  name: 'Chronicle',
  tagline: 'Steel, intrigue and long roads on pools of d6',
  credit: 'The Chronicle System is by Green Ronin Publishing.',
  icon: Castle,
  load: async () => (await import('./ui.ts')).default,
  loadRulesPages: async () => (await import('./rules-pages.ts')).rulesPages,
};
