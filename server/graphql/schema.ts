import { builder } from './builder.ts';
import './access.ts';
import './commands.ts';
import './game.ts';
import './journey.ts';
import './log.ts';
import './odds.ts';
import './recap.ts';
import './seats.ts';
import './session.ts';
import './transfer.ts';
import './webhook.ts';

// A file for each game.
import './chronicle.ts';
import './ghostburn.ts';

export const schema = builder.toSchema();
