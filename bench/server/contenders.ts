// The servers that a roll is timed on, and how one is timed.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { packageFile } from '../../server/package-files.ts';
import { sample } from '../measure.ts';
import { scratchFolder, startFairweather, startMeasured, type Measured } from './processes.ts';
import { bareTable, boardgameTable, fairweatherTable, type Table } from './tables.ts';

export const TABLES = 25;

export interface Contender {
  name: string;
  start(): Promise<Measured>;
  table(url: string): Promise<Table>;
  /** Takes so long that it gets less play. */
  slow?: boolean;
}

/** The peers have packages of their own, which are installed when one is first started. */
function startPeer(script: string, args: string[] = []): Promise<Measured> {
  const peers = packageFile('bench/peers');
  if (!existsSync(`${peers}/node_modules/boardgame.io`))
    execSync('npm ci --ignore-scripts --no-audit', { cwd: peers, stdio: ['ignore', 'ignore', 'inherit'] });
  return startMeasured(`${peers}/${script}`, args);
}

export const FAIRWEATHER: Contender = {
  name: 'Fairweather, SQLite',
  start: startFairweather,
  table: fairweatherTable,
};

export const BARE: Contender = {
  name: 'Bare Socket.IO',
  start: () => startPeer('bare.mjs'),
  table: bareTable,
};

export const IN_MEMORY: Contender = {
  name: 'boardgame.io, in memory',
  start: () => startPeer('boardgame.mjs'),
  table: boardgameTable,
};

export const FLAT_FILE: Contender = {
  name: 'boardgame.io, FlatFile',
  start: () => startPeer('boardgame.mjs', [scratchFolder()]),
  table: boardgameTable,
  slow: true,
};

export async function seatTables(contender: Pick<Contender, 'table'>, { url }: Measured): Promise<Table[]> {
  const tables: Table[] = [];
  while (tables.length < TABLES) tables.push(await contender.table(url));
  return tables;
}

export interface Stretch {
  delays: number[];
  perSecond: number;
  /** For one roll. */
  cpuMs: number;
}

/** Has every table roll this many times, all at once. */
export async function playStretch(server: Measured, tables: Table[], rolls: number): Promise<Stretch> {
  const [before, startedAt] = [await server.usage(), performance.now()];
  const delays = (await Promise.all(tables.map((each) => sample(each.roll, rolls)))).flat();
  const perSecond = delays.length / ((performance.now() - startedAt) / 1000);
  return { delays, perSecond, cpuMs: ((await server.usage()).cpuMs - before.cpuMs) / delays.length };
}

/** Seats new tables, and measures only their rolling. */
export async function playRound(contender: Contender, server: Measured, rolls: number): Promise<Stretch> {
  const tables = await seatTables(contender, server);
  const stretch = await playStretch(server, tables, rolls);
  for (const each of tables) each.close();
  return stretch;
}

/** Two rounds, since closing the first round's sockets makes V8 compile their code again. */
export async function startWarm(contender: Contender): Promise<Measured> {
  const server = await contender.start();
  for (let round = 0; round < 2; round++) await playRound(contender, server, contender.slow ? 40 : 200);
  return server;
}
