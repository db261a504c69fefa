// A mutation for each command that every game has.
import type { Command } from '../../shared/engine/command.ts';
import { revealRoll, rollDice } from '../../shared/features/rolls/commands.ts';
import { removeSeat } from '../../shared/features/seats/commands.ts';
import { importCharacter } from '../../shared/features/transfer/import-character.ts';
import { setEnvironment } from '../../shared/features/weather/commands.ts';
import type { EnvironmentEntry } from '../../shared/features/weather/entry.ts';
import { environment } from '../../shared/features/weather/schema.ts';
import { COMMANDS } from '../../shared/session.ts';
import { builder } from './builder.ts';
import { LogEntryRef, RollRef } from './entry.ts';
import { outputType } from './from-zod.ts';
import { commandInput, commandMutations, runCommand } from './mutations.ts';

const ANY_ROLL: Command[] = [rollDice, revealRoll];
const WRITTEN_OUT: Command[] = [removeSeat, setEnvironment];

function entryTypeOf(command: Command) {
  if (ANY_ROLL.includes(command)) return RollRef;
  return command.kind === 'ENVIRONMENT' ? LogEntryRef : undefined;
}

for (const command of [...COMMANDS, importCharacter])
  if (!WRITTEN_OUT.includes(command)) commandMutations([command], entryTypeOf(command));

const SetEnvironmentInput = commandInput(setEnvironment);

builder.mutationField('setEnvironment', (t) =>
  t.field({
    type: outputType(environment),
    description: setEnvironment.description,
    args: {
      input: t.arg({ type: SetEnvironmentInput, required: true, description: 'The new environment.' }),
    },
    resolve: async (_root, args, context) =>
      ((await runCommand(setEnvironment, args, context)) as EnvironmentEntry).environment,
  }),
);
