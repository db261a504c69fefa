// The one list of features and games. A feature imports only those before it, and ESLint reads the order from here.
import { Registry } from './engine/registry.ts';
import { afflictionsFeature } from './features/afflictions/feature.ts';
import { charactersFeature } from './features/characters/feature.ts';
import { chatFeature } from './features/chat/feature.ts';
import { checksFeature } from './features/checks/feature.ts';
import { clockFeature } from './features/clock/feature.ts';
import { conditionsFeature } from './features/conditions/feature.ts';
import { demoFeature } from './features/demo/feature.ts';
import { fairnessFeature } from './features/fairness/feature.ts';
import { favouritesFeature } from './features/favourites/feature.ts';
import { journeyFeature } from './features/journey/feature.ts';
import { legacyFeature } from './features/legacy/feature.ts';
import { notesFeature } from './features/notes/feature.ts';
import { recapFeature } from './features/recap/feature.ts';
import { requestsFeature } from './features/requests/feature.ts';
import { rollsFeature } from './features/rolls/feature.ts';
import { scenesFeature } from './features/scenes/feature.ts';
import { seatsFeature } from './features/seats/feature.ts';
import { settingsFeature } from './features/settings/feature.ts';
import { transferFeature } from './features/transfer/feature.ts';
import { turnsFeature } from './features/turns/feature.ts';
import { undoFeature } from './features/undo/feature.ts';
import { weatherFeature } from './features/weather/feature.ts';
import { webhooksFeature } from './features/webhooks/feature.ts';
import { chronicle } from './games/chronicle/game.ts';
import { ghostburn } from './games/ghostburn/game.ts';

export const FEATURES = [
  legacyFeature,
  seatsFeature,
  settingsFeature,
  chatFeature,
  notesFeature,
  clockFeature,
  undoFeature,
  conditionsFeature,
  charactersFeature,
  rollsFeature,
  favouritesFeature,
  weatherFeature,
  requestsFeature,
  afflictionsFeature,
  checksFeature,
  turnsFeature,
  scenesFeature,
  journeyFeature,
  demoFeature,
  webhooksFeature,
  transferFeature,
  recapFeature,
  fairnessFeature,
] as const;

export const REGISTERED_GAMES = [ghostburn, chronicle] as const;

export const registry = new Registry(FEATURES, REGISTERED_GAMES);
