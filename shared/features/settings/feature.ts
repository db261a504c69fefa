// The session's name, its settings and its house rules.
import { z } from 'zod';
import { gameSlot } from '../../basics/fields.ts';
import { reaction } from '../../engine/fact.ts';
import { feature } from '../../engine/feature.ts';
import type { GameTypes } from '../../engine/game.ts';
import { value } from '../../engine/part.ts';
import { OPEN } from '../../engine/secrecy.ts';
import { sessionOpened } from '../seats/facts.ts';
import { renameSession, setSettings } from './commands.ts';
import * as facts from './facts.ts';
import { tableSettings, type Settings } from './schema.ts';

declare module '../../engine/state.ts' {
  interface PlainParts {
    name: string;
    settings: Settings;
  }
  interface Parts<T extends GameTypes> {
    houseRules: T['rules'];
  }
  interface ViewParts<T extends GameTypes> {
    houseRules: T['rules'];
  }
}

export const settingsFeature = feature({
  name: 'settings',
  facts,
  parts: {
    name: value<string>({
      schema: z.string().describe("The session's name."),
      initial: '',
      secrecy: OPEN,
      called: () => "the session's name",
    }),
    settings: value<Settings>({
      schema: tableSettings.describe('Table settings.'),
      initial: { realDice: false },
      secrecy: OPEN,
    }),
    houseRules: value<unknown>({
      schema: gameSlot('rules', 'HouseRules', "A game's house rules.").describe('The house rules in use.'),
      initial: null,
      secrecy: OPEN,
      reshapesViews: true,
    }),
  },
  commands: [renameSession, setSettings],
  reactions: [
    reaction(sessionOpened, (draft, { name }) => {
      draft.set('name', name);
      draft.set('houseRules', draft.game.schemas.rules.parse({}));
    }),
  ],
});
