import { setEnvironment } from '../../../shared/features/weather/commands.ts';
import type { EnvironmentEntry } from '../../../shared/features/weather/entry.ts';
import { environment } from '../../../shared/features/weather/schema.ts';
import { builder } from '../builder.ts';
import { outputType } from '../from-zod.ts';
import { commandInput, runCommand } from '../mutations.ts';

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
