import type { ObjectRef } from '@pothos/core';
import type { z } from 'zod';
import { readInput } from '../../shared/basics/fields.ts';
import type { Game } from '../../shared/engine/game.ts';
import { builder, type Types } from './builder.ts';
import { inputType } from './from-zod.ts';
import { tagGame } from './game-tag.ts';

interface Calculator<Input extends z.ZodObject, Result> {
  /** The game whose sheets, checks or terms its result holds, if any. */
  game?: Game;
  description: string;
  input: Input;
  inputDescription: string;
  type: ObjectRef<Types, Result>;
  calculate(input: z.output<Input>): Result;
}

/** Adds a query that works something out from its checked input alone. */
export function calculatorField<Input extends z.ZodObject, Result>(
  name: string,
  { game, description, input, inputDescription, type, calculate }: Calculator<Input, Result>,
): void {
  builder.queryField(name, (t) =>
    t.field({
      type,
      description,
      args: { input: t.arg({ type: inputType(input), required: true, description: inputDescription }) },
      resolve(_root, args, _context, info) {
        if (game) tagGame(info, game.id);
        return calculate(readInput(input, (args as { input: unknown }).input)) as never;
      },
    }),
  );
}
