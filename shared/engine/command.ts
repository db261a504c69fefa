import { z } from 'zod';
import type { EntryKind } from '../basics/entry-kinds.ts';
import type { Draft } from './draft.ts';
import type { GameTypes } from './game.ts';
import type { SessionState } from './state.ts';

/** The least that it takes. PLAYER includes GMs; SEAT includes spectators; HOST is the server itself. */
export type Permission = 'HOST' | 'GM' | 'PLAYER' | 'SEAT';

export interface Command<
  Name extends string = string,
  Input extends z.ZodObject = z.ZodObject,
  T extends GameTypes = GameTypes,
> {
  /** Also the name of its mutation. */
  name: Name;
  description: string;
  who: Permission;
  kind: EntryKind;
  input: Input;
  undoable?: boolean;
  /** What it spends to have a roll judged again, such as "Luck". The roll is labelled with that. */
  amendsWith?: string;
  /** An earlier entry that it needs. That entry's thread is loaded into `draft.thread`. */
  recalls?(input: z.output<Input>, state: SessionState): number | null;
  run(draft: Draft<T>, input: z.output<Input>): void;
}

type Definition<Name extends string, Shape extends z.ZodRawShape, T extends GameTypes> = Omit<
  Command<Name, z.ZodObject<Shape>, T>,
  'input'
> & { input: Shape };

/** Gives a `command` function whose drafts have one game's types. */
export const commandsFor =
  <T extends GameTypes>() =>
  <const Name extends string, Shape extends z.ZodRawShape>(
    definition: Definition<Name, Shape, T>,
  ): Command<Name, z.ZodObject<Shape>, T> => ({ ...definition, input: z.object(definition.input) });

export const command = commandsFor<GameTypes>();
