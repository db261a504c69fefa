import { clockCommands } from './commands/clock.ts';
import { roadCommands } from './commands/road.ts';
import { weatherCommands } from './commands/weather.ts';

export const journeyCommands = [...clockCommands, ...roadCommands, ...weatherCommands] as const;
