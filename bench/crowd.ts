// 1,000 tables and 6,000 sockets on one server, each table rolling every five seconds.
import { setTimeout as pause } from 'node:timers/promises';
import { formatTime, percentile, printTable, sample } from './measure.ts';
import { startFairweather } from './server/processes.ts';
import { fairweatherTable, SEATS, type Table } from './server/tables.ts';

const TABLES = 1000;
const SEATED_AT_ONCE = 20;
const EVERY_MS = 5000;
const ROLLS = 8;

const server = await startFairweather();
const tables: Table[] = [];
while (tables.length < TABLES) {
  tables.push(
    ...(await Promise.all(Array.from({ length: SEATED_AT_ONCE }, () => fairweatherTable(server.url)))),
  );
}

/** Each table keeps to its own times, whether or not the server is keeping up. */
async function play(rolls: number): Promise<number[]> {
  const timed = tables.flatMap((table, index) =>
    Array.from({ length: rolls }, (_, count) =>
      pause(EVERY_MS * (count + index / TABLES)).then(() => sample(table.roll, 1)),
    ),
  );
  return (await Promise.all(timed)).flat();
}

await play(1);
const before = await server.usage();
const delays = await play(ROLLS);
const after = await server.usage();

printTable(`${TABLES.toLocaleString('en')} tables, each rolling every ${EVERY_MS / 1000} s`, [
  {
    Sockets: (TABLES * SEATS).toLocaleString('en'),
    Rolls: delays.length.toLocaleString('en'),
    p50: formatTime(percentile(delays, 0.5)),
    p99: formatTime(percentile(delays, 0.99)),
    'Share of one core': `${Math.round((100 * (after.cpuMs - before.cpuMs)) / (ROLLS * EVERY_MS))}%`,
    Memory: `${Math.round(after.memoryMb)} MB`,
    'Peak memory': `${Math.round(after.peakMb)} MB`,
  },
]);
for (const table of tables) table.close();
await server.stop();
