import { setTimeout as pause } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { startApp } from '../app.ts';
import { localOrigin, networkOrigins } from '../http/addresses.ts';
import { createLogger } from '../logger.ts';
import type { Settings } from '../settings.ts';
import type { Options } from './options.ts';

/** A database that has fallen silent would hold up the stop for minutes. All that was answered is on disk already. */
const STOP_MS = 9500;

function welcome({ host, port, publicUrl, databaseUrl, dataDir, metricsPort }: Settings): string {
  const lines = [`Fairweather is ready at ${localOrigin(host, port)}/`];
  for (const origin of networkOrigins(host, port)) lines.push(`On your network: ${origin}/`);
  if (publicUrl) lines.push(`Public address: ${publicUrl}/`);
  if (metricsPort !== undefined) lines.push(`Metrics: ${localOrigin(host, metricsPort)}/metrics`);
  lines.push(`Data: ${databaseUrl ? 'PostgreSQL' : dataDir}`);
  return lines.join('\n');
}

export async function serve(options: Options): Promise<void> {
  // On a large machine V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=40');
  // Events wait together for their commit, so V8 takes them for long-lived, and they then cost a full collection.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const log = createLogger(options.logLevel);
  const app = await startApp(options, log);

  let stopping = false;
  const stop = async (signal: string): Promise<void> => {
    // npm passes on a Ctrl-C that the terminal has already sent here.
    if (stopping) return;
    stopping = true;
    log.info({ signal }, 'Stopping');
    const giveUp = pause(STOP_MS).then(() => log.warn('Gave up waiting for the database'));
    await Promise.race([app.close(), giveUp]);
    process.exit(0);
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);
  console.log(welcome(app.services.settings));
}
