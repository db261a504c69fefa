import type { Component } from 'svelte';
import type { RulesPage } from './rules/page.ts';
import type { GameUi } from './table/game-ui.ts';

/** All that the first page knows of a game. The rest loads when it is needed. */
export interface GameListing {
  name: string;
  tagline: string;
  /** Whose game it is, as a sentence. */
  credit: string;
  icon: Component;
  load(): Promise<GameUi>;
  loadRulesPages?(): Promise<RulesPage[]>;
}
