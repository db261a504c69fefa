// A provable full check beside the last release: the server's CPU from mutation to six sockets, and the stored event.
// An argument sets the rolls of each table in a round, for a quick look: `tsx bench/release.ts 3`.
import Database from 'better-sqlite3';
import { sqliteFile } from '../server/store/store.ts';
import { formatRatio, formatTime, percentile, printTable } from './measure.ts';
import { provableAttacks, type BenchedGame } from './server/attacks.ts';
import { playStretch, seatTables, TABLES } from './server/contenders.ts';
import { LAST_RELEASE, lastReleaseCli } from './server/last-release.ts';
import { scratchFolder, startFairweather } from './server/processes.ts';
import { fairweatherTable } from './server/tables.ts';

const ROLLS = Number(process.argv[2] ?? 12);
const WARMING_ROUNDS = 15;
const ROUNDS = 35;
const MOST = { cpu: 1.1, bytes: 1.5 };
const GAMES: Record<BenchedGame, string> = { GHOSTBURN: 'Ghostburn', CHRONICLE: 'Chronicle System' };
/** How many of each thing a sheet lists. */
const SHEETS = { Small: 1, Large: 20 };

const median = (samples: number[]): number => percentile(samples, 0.5);

function bytesPerRoll(dataDir: string): number {
  const sqlite = new Database(sqliteFile(dataDir), { readonly: true });
  const query = "SELECT avg(length(CAST(body AS BLOB))) FROM Entry WHERE kind = 'ROLL'";
  const bytes = sqlite.prepare(query).pluck().get() as number;
  sqlite.close();
  return Math.round(bytes);
}

async function seated(game: BenchedGame, items: number, cli?: string) {
  const dataDir = scratchFolder();
  const server = await startFairweather({ dataDir }, cli);
  const table = (url: string) => fairweatherTable(url, provableAttacks(game, items), false, game);
  const tables = await seatTables({ table }, server);
  return {
    play: async () => (await playStretch(server, tables, ROLLS)).cpuMs,
    async finish() {
      for (const each of tables) each.close();
      await server.stop();
      return bytesPerRoll(dataDir);
    },
  };
}

const judged = (ratio: number, most: number): string =>
  formatRatio(ratio, 1) + (ratio > most ? ', over' : '');

const released = lastReleaseCli();
const { version } = LAST_RELEASE;
const rows = [];
for (const game of Object.keys(GAMES) as BenchedGame[]) {
  for (const [size, items] of Object.entries(SHEETS)) {
    const [old, present] = [await seated(game, items, released), await seated(game, items)];
    // They take short turns and are compared round by round, so that a busy moment on the machine falls on both.
    const played = [];
    while (played.length < WARMING_ROUNDS + ROUNDS)
      played.push({ was: await old.play(), is: await present.play() });
    const rounds = played.slice(WARMING_ROUNDS);
    const [oldBytes, bytes] = [await old.finish(), await present.finish()];
    rows.push({
      Game: GAMES[game],
      Sheets: size,
      [`CPU, ${version}`]: formatTime(median(rounds.map(({ was }) => was))),
      'CPU, now': formatTime(median(rounds.map(({ is }) => is))),
      [`At most ${MOST.cpu}×`]: judged(median(rounds.map(({ was, is }) => is / was)), MOST.cpu),
      [`Bytes, ${version}`]: oldBytes.toLocaleString('en'),
      'Bytes, now': bytes.toLocaleString('en'),
      [`At most ${MOST.bytes}×`]: judged(bytes / oldBytes, MOST.bytes),
    });
  }
}
printTable(`A provable full check beside ${version}, at ${TABLES} tables (median of ${ROUNDS} rounds)`, rows);
