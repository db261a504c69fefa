// The last release, built from the repository's history with its own packages.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../../server/package-files.ts';

export const LAST_RELEASE = { version: '0.2.0', commit: '4fa47a4' };

function build(): string {
  const folder = mkdtempSync(join(tmpdir(), 'fairweather-release-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const run = (command: string, args: string[]) =>
    execFileSync(command, args, { cwd: folder, stdio: ['ignore', process.stderr, 'inherit'] });
  run('git', ['clone', '--quiet', '--no-checkout', packageFile('.'), '.']);
  run('git', ['checkout', '--quiet', '--detach', LAST_RELEASE.commit]);
  run(process.execPath, ['scripts/set-up.js']);
  return folder;
}

/** Its command. BENCH_RELEASE names a checkout of it that is already built, which saves a few minutes. */
export const lastReleaseCli = (): string => join(process.env.BENCH_RELEASE ?? build(), 'dist/server/cli.js');
