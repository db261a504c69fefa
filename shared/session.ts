import type { z } from 'zod';
import type { GameCommand } from './registry.ts';
import { journeyCommands } from './features/journey/commands.ts';
import { setDiscordPing } from './features/webhooks/commands.ts';
import { characterCommands } from './features/characters/commands.ts';
import { conditionCommands } from './features/afflictions/commands.ts';
import { favouriteCommands } from './features/favourites/commands.ts';
import { noteCommands } from './features/notes/commands.ts';
import { requestCommands } from './features/requests/commands.ts';
import { amendRoll, revealRoll, rollDice } from './features/rolls/commands.ts';
import { sceneCommands } from './features/scenes/commands.ts';
import { removeSeat, seatCommands } from './features/seats/commands.ts';
import { sendChat, setEnvironment, tableCommands } from './features/settings/commands.ts';
import { turnCommands } from './features/turns/commands.ts';
import { undo } from './features/undo/commands.ts';

/** What a seat can ask for in any game. */
export const COMMANDS = [
  ...characterCommands,
  ...conditionCommands,
  ...favouriteCommands,
  ...journeyCommands,
  ...noteCommands,
  ...requestCommands,
  ...sceneCommands,
  ...seatCommands,
  ...tableCommands,
  ...turnCommands,
  amendRoll,
  removeSeat,
  revealRoll,
  rollDice,
  sendChat,
  setDiscordPing,
  setEnvironment,
  undo,
] as const;

/** Each mutation's input by name, which types the client's `send`. */
export type CommandInputs = {
  [Each in (typeof COMMANDS)[number] | GameCommand as Each['name']]: z.input<Each['input']>;
};
export type CommandName = keyof CommandInputs;
export type CommandInput<Name extends CommandName> = CommandInputs[Name];
