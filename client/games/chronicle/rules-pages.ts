import type { RulesPage } from '../../rules/page.ts';

export const rulesPages: RulesPage[] = [
  {
    slug: 'test',
    title: 'Test calculator',
    summary: 'Exact odds for any pool of test, bonus and penalty dice, and a judge for real dice.',
    load: () => import('./rules/TestPage.svelte'),
  },
  {
    slug: 'tables',
    title: 'Difficulties and odds',
    summary: 'Difficulties, degrees of success, automatic success and the odds for each rank.',
    load: () => import('./rules/TablesPage.svelte'),
  },
  {
    slug: 'characters',
    title: 'Abilities, hits and Destiny',
    summary: 'Specialties, derived stats, injuries and wounds, dispositions, and what Destiny buys.',
    load: () => import('./rules/CharactersPage.svelte'),
  },
  {
    slug: 'hazards',
    title: 'Falls and hazards',
    summary: 'A calculator for falls, with the tables for sunburn, frostbite and recovery.',
    load: () => import('./rules/HazardsPage.svelte'),
  },
  {
    slug: 'conditions',
    title: 'Conditions',
    summary: 'What light, injury, fatigue and weather do to a test.',
    load: () => import('./rules/ConditionsPage.svelte'),
  },
];
