#!/usr/bin/env node
import { Command } from 'commander';
import { Refusal } from '../shared/basics/refusal.ts';
import { addOptions, settingsOf } from './cli/options.ts';
import { VERSION } from './package-files.ts';
import { HostProblem } from './problem.ts';

// Read by graphql-js as it loads, which is why each command imports its code only when it runs.
process.env.NODE_ENV ??= 'production';

const program = addOptions(new Command('fairweather'))
  .description('A live table for remote role-playing groups. With no command, it serves the table.')
  .version(VERSION)
  .configureHelp({ showGlobalOptions: true })
  .action(async () => (await import('./cli/serve.ts')).serve(settingsOf(program)));

program
  .command('sessions')
  .description('list the sessions and their GMs')
  .action(async () => (await import('./cli/seats.ts')).listSessions(settingsOf(program)));

program
  .command('reseat')
  .description("print a single-use link for a locked-out GM, and end that seat's old links")
  .argument('<session>', "the session's id or name")
  .argument('[gm]', "the GM's name or seat id, if there are several")
  .action(async (session: string, gm?: string) =>
    (await import('./cli/seats.ts')).reseatGm(settingsOf(program), session, gm),
  );

program
  .command('backup')
  .description('copy the whole database to one file; safe while servers run')
  .argument('[file]', 'a file that does not exist yet (default: one named after the time)')
  .action(async (file?: string) => (await import('./cli/backup.ts')).backup(settingsOf(program), file));

program
  .command('restore')
  .description('fill an empty database, SQLite or PostgreSQL, from a backup')
  .argument('<file>', 'a file that `backup` wrote')
  .action(async (file: string) => (await import('./cli/backup.ts')).restore(settingsOf(program), file));

program
  .command('verify')
  .description('check the dice in a JSON log or an archive; the exit code is 1 if any fail')
  .argument('<file>', 'a file from "Export, import and delete"')
  .action(async (file: string) => (await import('./cli/verify.ts')).verify(file));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof HostProblem || error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
