// A command's mutation: the same name, its input with a `requestId`, and the entry that it wrote.
import { capitalised } from '../../shared/basics/text.ts';
import type { Command } from '../../shared/engine/command.ts';
import type { EntryView } from '../../shared/engine/entry.ts';
import { entryOf } from '../service/sessions.ts';
import { builder } from './builder.ts';
import type { Context } from './context.ts';
import { ChatMessageRef, CheckRollRef, RollRef, TableChangeRef } from './entry.ts';
import { inputFields } from './from-zod.ts';

export interface CommandArguments {
  input: { requestId?: string | null };
}

export const commandInput = (command: Command, name = command.name) =>
  builder.inputType(`${capitalised(name)}Input`, {
    description: `The input of \`${name}\`.`,
    fields: (t) => ({
      ...inputFields(t, command.input.shape),
      requestId: t.string({
        description:
          'Chosen by the caller, for their seat. Sent again, it returns the first result; with other input, CONFLICT.',
      }),
    }),
  });

export async function runCommand(
  command: Command,
  args: CommandArguments,
  context: Context,
): Promise<EntryView> {
  const { requestId, ...input } = args.input;
  return entryOf(await context.run(command, input, requestId));
}

type EntryRef = typeof RollRef | typeof CheckRollRef;

const entryTypeOf = ({ kind }: Command): EntryRef =>
  kind === 'ROLL' ? CheckRollRef : kind === 'CHAT' ? ChatMessageRef : TableChangeRef;

export function commandMutations(commands: readonly Command[], type?: EntryRef): void {
  for (const command of commands) {
    const input = commandInput(command);
    builder.mutationField(command.name, (t) =>
      t.field({
        type: type ?? entryTypeOf(command),
        description: command.description,
        args: { input: t.arg({ type: input, required: true, description: 'What to do.' }) },
        resolve: (_root, args, context) => runCommand(command, args, context),
      }),
    );
  }
}
