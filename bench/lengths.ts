// CPU for a roll as the same tables' logs grow, beside boardgame.io.
import { formatRatio, formatTime, printTable } from './measure.ts';
import {
  FAIRWEATHER,
  FLAT_FILE,
  IN_MEMORY,
  playStretch,
  seatTables,
  startWarm,
  TABLES,
  type Contender,
} from './server/contenders.ts';

const LENGTHS = [100, 200, 400, 800];

/** The mean over all rolls so far, at each length. */
async function costsOf(contender: Contender): Promise<number[]> {
  const server = await startWarm(contender);
  const tables = await seatTables(contender, server);
  const costs: number[] = [];
  let [rolled, spent] = [0, 0];
  for (const length of LENGTHS) {
    spent += (await playStretch(server, tables, length - rolled)).cpuMs * (length - rolled);
    rolled = length;
    costs.push(spent / length);
  }
  for (const table of tables) table.close();
  await server.stop();
  return costs;
}

const [ours, inMemory, flatFile] = [
  await costsOf(FAIRWEATHER),
  await costsOf(IN_MEMORY),
  await costsOf(FLAT_FILE),
];
printTable(
  `Mean CPU per roll at ${TABLES} tables, from their first roll`,
  LENGTHS.map((length, row) => {
    const own = ours[row] ?? NaN;
    const against = (cost = NaN) => `${formatTime(cost)} (${formatRatio(cost, own)})`;
    return {
      'Rolls a table': length,
      [FAIRWEATHER.name]: formatTime(own),
      [IN_MEMORY.name]: against(inMemory[row]),
      [FLAT_FILE.name]: against(flatFile[row]),
    };
  }),
);
