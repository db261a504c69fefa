import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../server/package-files.ts';
import type { StoreLocation } from '../../server/store/store.ts';
import { CLI, locationArgs } from '../../test/support/server-process.ts';

export interface Usage {
  cpuMs: number;
  memoryMb: number;
  peakMb: number;
}

export interface Measured {
  url: string;
  usage(): Promise<Usage>;
  stop(): Promise<void>;
}

/** Beside the checkout and not in the system's temporary folder, which may be memory and not a disk. */
export function scratchFolder(): string {
  const parent = packageFile('node_modules/.cache/bench');
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'data-'));
  process.setMaxListeners(0).once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a server in a process of its own. BENCH_NODE_OPTIONS reaches it, for `--cpu-prof` and the like. */
export async function startMeasured(script: string, args: string[] = []): Promise<Measured> {
  const extra = process.env.BENCH_NODE_OPTIONS?.split(' ') ?? [];
  const child = fork(script, args, {
    execArgv: ['--import', new URL('probe.js', import.meta.url).href, ...extra],
    env: { PATH: process.env.PATH, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout?.on('data', (chunk: Buffer) => {
      const address = /http:\/\/[^/]+/.exec(chunk.toString());
      if (address) resolve(address[0]);
    });
    child.once('exit', () => reject(new Error(`${script} ended before it was ready.`)));
  });
  return {
    url,
    async usage() {
      child.send('usage');
      return (await once(child, 'message'))[0] as Usage;
    },
    async stop() {
      child.disconnect();
      await once(child, 'exit');
    },
  };
}

/** `cli` is the built command: this checkout's, unless another is given. */
export const startFairweather = (
  location: StoreLocation = { dataDir: scratchFolder() },
  cli = CLI,
): Promise<Measured> =>
  startMeasured(cli, [
    '--port',
    '0',
    '--rate-limit',
    'off',
    '--log-level',
    'warn',
    ...locationArgs(location),
  ]);
