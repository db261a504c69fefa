import type { RulesPage } from '../../rules/page.ts';

export const rulesPages: RulesPage[] = [
  {
    slug: 'check',
    title: 'Check calculator',
    summary: 'Every step up or down the ladder, and the exact odds.',
    load: () => import('./rules/Calculator.svelte'),
  },
  {
    slug: 'tables',
    title: 'Tables',
    summary: 'The ladder, weather, skills, health, damage and NPCs.',
    load: () => import('./rules/Tables.svelte'),
  },
  {
    slug: 'tricks',
    title: 'Tricks',
    summary: 'All 70, with their levels, tags and shifts.',
    load: () => import('./rules/Tricks.svelte'),
  },
  {
    slug: 'conditions',
    title: 'Conditions',
    summary: 'What each does to a roll, and when it ends.',
    load: () => import('./rules/Conditions.svelte'),
  },
];
