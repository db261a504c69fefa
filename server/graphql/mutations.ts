// A command's mutation: the same name, its input with a `requestId`, and the entry that it wrote.
import type { EntryKind } from '../../shared/basics/entry-kinds.ts';
import { capitalised } from '../../shared/basics/text.ts';
import type { Command } from '../../shared/engine/command.ts';
import type { EntryView } from '../../shared/engine/entry.ts';
import { entryOf } from '../service/sessions.ts';
import { builder } from './builder.ts';
import type { Context } from './context.ts';
import { ChatMessageRef, CheckRollRef, LogEntryRef, RollRef, TableChangeRef } from './entry.ts';
import { inputFields } from './from-zod.ts';

export interface CommandArguments {
  input: { requestId?: string | null };
}

const written = new Set<string>();

/** Whether a mutation has been given this command's input. */
export const isWritten = ({ name }: Command): boolean => written.has(name);

export function commandInput(command: Command, name = command.name) {
  written.add(command.name);
  return builder.inputType(`${capitalised(name)}Input`, {
    description: `The input of \`${name}\`.`,
    fields: (t) => ({
      ...inputFields(t, command.input.shape),
      requestId: t.string({
        description:
          'Chosen by the caller, for their seat. Sent again, it returns the first result; with other input, CONFLICT.',
      }),
    }),
  });
}

export async function runCommand(
  command: Command,
  args: CommandArguments,
  context: Context,
): Promise<EntryView> {
  const { requestId, ...input } = args.input;
  return entryOf(await context.run(command, input, requestId));
}

type EntryRef = typeof RollRef | typeof CheckRollRef;

/** The entry that a command of each kind writes, where that is not a TableChange. */
const ENTRY_TYPES: Partial<Record<EntryKind, EntryRef>> = {
  ROLL: CheckRollRef,
  CHAT: ChatMessageRef,
  ENVIRONMENT: LogEntryRef,
};

export function commandMutations(commands: readonly Command[], type?: EntryRef): void {
  for (const command of commands) {
    const input = commandInput(command);
    builder.mutationField(command.name, (t) =>
      t.field({
        type: type ?? ENTRY_TYPES[command.kind] ?? TableChangeRef,
        description: command.description,
        args: { input: t.arg({ type: input, required: true, description: 'What to do.' }) },
        resolve: (_root, args, context) => runCommand(command, args, context),
      }),
    );
  }
}
