// A roll from mutation to six sockets, at 25 tables, beside boardgame.io and bare Socket.IO.
// Arguments keep only the contenders whose names hold one of them: `tsx bench/rolls.ts sqlite memory`.
import { hasPostgres, startPostgres } from '../test/support/postgres.ts';
import { formatRatio, formatTime, percentile, printTable } from './measure.ts';
import {
  BARE,
  FAIRWEATHER,
  FLAT_FILE,
  IN_MEMORY,
  playRound,
  startWarm,
  TABLES,
  type Contender,
  type Stretch,
} from './server/contenders.ts';
import { scratchFolder, startFairweather } from './server/processes.ts';
import { fullChecks, plainDice, provableDice, type Rolling } from './server/rolling.ts';
import { fairweatherTable } from './server/tables.ts';

/** By each table in a round: a long evening's worth. FlatFile rewrites a match's whole log, so this matters to it. */
const ROLLS = 200;
const ROUNDS = 5;

const fairweather = (how: string, rolling: Rolling, overHttp = false): Contender => ({
  name: `Fairweather, ${how}`,
  start: startFairweather,
  table: (url) => fairweatherTable(url, rolling, overHttp),
});

const CONTENDERS = [
  FAIRWEATHER,
  BARE,
  IN_MEMORY,
  FLAT_FILE,
  fairweather('a full check', fullChecks),
  fairweather('provable dice', provableDice),
  fairweather('over HTTP', plainDice, true),
];
const postgres = hasPostgres ? await startPostgres() : undefined;
if (postgres) {
  const start = async () =>
    startFairweather({ dataDir: scratchFolder(), databaseUrl: await postgres.newDatabase() });
  CONTENDERS.push({ name: 'Fairweather, PostgreSQL', start, table: fairweatherTable });
}

const wanted = process.argv.slice(2).map((word) => word.toLowerCase());
const isWanted = ({ name }: Contender) =>
  wanted.length === 0 || wanted.some((word) => name.toLowerCase().includes(word));
const seated = [];
for (const contender of CONTENDERS.filter(isWanted))
  seated.push({ contender, server: await startWarm(contender), rounds: [] as Stretch[] });

// The contenders take turns, so that a busy moment on the machine doesn't fall on one of them alone.
for (let count = 0; count < ROUNDS; count++) {
  for (const { contender, server, rounds } of seated) {
    if (count === 0 || !contender.slow) rounds.push(await playRound(contender, server, ROLLS));
  }
}

const results = seated.map(({ contender: { name }, rounds }) => ({
  name,
  cpuMs: percentile(
    rounds.map(({ cpuMs }) => cpuMs),
    0.5,
  ),
  perSecond: percentile(
    rounds.map(({ perSecond }) => perSecond),
    0.5,
  ),
  delays: rounds.flatMap(({ delays }) => delays),
}));
printTable(
  `A roll to six sockets, at ${TABLES} tables that roll as fast as they can, ${ROLLS} rolls each`,
  results.map(({ name, cpuMs, perSecond, delays }) => ({
    Server: name,
    'CPU per roll': formatTime(cpuMs),
    'Against the first': formatRatio(cpuMs, results[0]?.cpuMs ?? NaN),
    'Rolls a second': Math.round(perSecond).toLocaleString('en'),
    p50: formatTime(percentile(delays, 0.5)),
    p99: formatTime(percentile(delays, 0.99)),
  })),
);

for (const { server } of seated) await server.stop();
await postgres?.remove();
