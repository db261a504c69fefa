import type { RulesPage } from '../../rules/page.ts';

export const journeyRulesPages: RulesPage[] = [
  {
    slug: 'travel',
    title: 'Travel calculator',
    summary: 'Speed and days on the road, with the tables for modes, terrain and burdens.',
    load: () => import('./TravelPage.svelte'),
  },
];
