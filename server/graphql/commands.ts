// A mutation for each command that every game has.
import { importCharacter } from '../../shared/archive/import-character.ts';
import type { Command } from '../../shared/session/command.ts';
import { COMMANDS } from '../../shared/session/commands/index.ts';
import { revealRoll, rollDice } from '../../shared/session/commands/rolls.ts';
import { removeSeat } from '../../shared/session/commands/seats.ts';
import { setEnvironment } from '../../shared/session/commands/table.ts';
import { environment } from '../../shared/session/schema/environment.ts';
import type { EnvironmentEntry } from '../../shared/session/view/schema.ts';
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
