import Ghost from '@lucide/svelte/icons/ghost';
import type { GameListing } from '../../game-listing.ts';
import './theme.css';

export const ghostburn: GameListing = {
  name: 'Ghostburn',
  tagline: 'Cyberpunk jobs on 2d10 and a five-step ladder',
  credit: 'Ghostburn is by Justin Smith.',
  icon: Ghost,
  load: async () => (await import('./ui.ts')).default,
  loadRulesPages: async () => (await import('./rules-pages.ts')).rulesPages,
};
