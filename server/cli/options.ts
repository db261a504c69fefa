import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import envPaths from 'env-paths';
import { LOG_LEVELS, type LogLevel } from '../logger.ts';
import { HostProblem } from '../problem.ts';
import type { Settings } from '../settings.ts';

export interface Options extends Settings {
  logLevel: LogLevel;
}

function port(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 0 to 65535.');
}

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin;
  throw new InvalidArgumentError('Give an address with no path, such as https://table.example.com.');
}

function isAddressOrRange(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const family = isIP(address);
  return family !== 0 && Number(bits) >= 1 && Number(bits) <= (family === 4 ? 32 : 128);
}

/** Reads a list of addresses and ranges, and of these names for well-known ones. */
const addresses =
  (...names: string[]) =>
  (text: string): string[] => {
    const list = text.split(/[\s,]+/).filter(Boolean);
    if (list.every((item) => names.includes(item) || isAddressOrRange(item))) return list;
    const others = names.map((name) => `, or ${name}`).join('');
    throw new InvalidArgumentError(`Give addresses or ranges, such as 10.0.0.0/8${others}.`);
  };

/** Each option can also be set in the environment, under its own name: `--data-dir` is FAIRWEATHER_DATA_DIR. */
function option(flags: string, description: string, variable?: string): Option {
  const made = new Option(flags, description);
  const name = variable ?? `FAIRWEATHER_${made.name().toUpperCase().replaceAll('-', '_')}`;
  // Compose files and service managers pass a setting that was left blank as an empty string.
  return process.env[name] === '' ? made : made.env(name);
}

export function addOptions(command: Command): Command {
  const options = [
    option('--port <number>', '0 picks a free one', 'PORT').argParser(port).default(4000),
    option('--host <address>', '0.0.0.0 lets others on your network in').default('127.0.0.1'),
    option('--public-url <url>', 'the address of a tunnel or proxy; links use it').argParser(origin),
    option('--data-dir <folder>', 'where SQLite keeps the data')
      .argParser((folder) => resolve(folder))
      .default(envPaths('fairweather', { suffix: '' }).data),
    option('--database-url <url>', 'use this PostgreSQL database instead of SQLite'),
    option('--rate-limit <state>', 'limit how often one address or seat may act')
      .choices(['on', 'off'])
      .default('on'),
    option('--trust-proxy <addresses>', 'believe X-Forwarded-For from these').argParser(
      addresses('loopback'),
    ),
    option('--webhook-allow <addresses>', 'let webhooks reach these private addresses or ranges').argParser(
      addresses(),
    ),
    option('--host-key <key>', 'require this key to create a session'),
    option('--metrics-port <number>', 'serve Prometheus metrics on this port').argParser(port),
    option('--log-level <level>', 'how much to log to standard error').choices(LOG_LEVELS).default('info'),
  ];
  for (const each of options) command.addOption(each);
  return command;
}

export function settingsOf(command: Command): Options {
  const options = command.opts<Options>();
  // Checked here since Commander would quote the value, password and all.
  if (options.databaseUrl && !/^postgres(ql)?:\/\//.test(options.databaseUrl)) {
    throw new HostProblem('--database-url must start with postgresql://. For SQLite, leave it out.');
  }
  return options;
}
