import { COMMANDS, GAMES } from '../../shared/session.ts';
import './access.ts';
import { builder } from './builder.ts';
import './game-rules.ts';
import './log.ts';
import { commandMutations, isWritten } from './mutations.ts';

// A feature has a file only for what its commands and parts don't give.
import './features/checks.ts';
import './features/fairness.ts';
import './features/journey.ts';
import './features/recap.ts';
import './features/rolls.ts';
import './features/seats.ts';
import './features/transfer.ts';
import './features/weather.ts';
import './features/webhooks.ts';

import './games/chronicle.ts';
import './games/ghostburn.ts';

const commands = [...COMMANDS, ...GAMES.flatMap((game) => game.commands)];
commandMutations(commands.filter((command) => !isWritten(command)));

export const schema = builder.toSchema();
