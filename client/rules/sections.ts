import { journeyRulesPages } from '../features/journey/rules-pages.ts';
import { GAMES } from '../games.ts';
import type { RulesPage } from './page.ts';

export interface RulesSection {
  slug: string;
  title: string;
  /** The game whose look its pages take. */
  game?: string;
  pages: readonly RulesPage[];
}

const diceOdds: RulesPage = {
  slug: 'odds',
  title: 'Dice odds',
  summary: 'Exact odds and a histogram for any dice, with a guide to the notation.',
  load: () => import('../features/rolls/OddsPage.svelte'),
};

export async function loadSections(): Promise<RulesSection[]> {
  const games = Object.entries(GAMES).map(async ([game, { name, loadRulesPages }]) => ({
    slug: game.toLowerCase(),
    title: name,
    game,
    pages: (await loadRulesPages?.()) ?? [],
  }));
  return [
    ...(await Promise.all(games)).filter(({ pages }) => pages.length > 0),
    { slug: 'journeys', title: 'Journeys', pages: journeyRulesPages },
    { slug: 'dice', title: 'Dice', pages: [diceOdds] },
  ];
}

export const pathOf = (section: RulesSection, page: RulesPage): string =>
  `/rules/${section.slug}/${page.slug}`;
