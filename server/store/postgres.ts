import { randomUUID } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Logger } from 'pino';
import { HostProblem, noData } from '../problem.ts';
import { HEAD_OF_SESSION, QUOTED_ENTRY_COLUMNS, saveSnapshotSql, type Driver } from './driver.ts';
import { PrismaClient } from './generated/postgresql/client.ts';
import { CREATE_MIGRATIONS, migrationSql, pendingMigrations, SELECT_MIGRATIONS } from './migrations.ts';
import { CHANNEL, listenForNotices } from './postgres-notices.ts';

const MIGRATION_LOCK = 0x66616972;
const TIMEOUT_MS = 10_000;
// A server that vanishes in mid-transaction keeps its locks. These free them, and keep other sessions moving till then.
const LOCK_LIMITS = `SET lock_timeout = '1s'; SET idle_in_transaction_session_timeout = '15s'`;

// Rows go in in one order on every server, so that two batches never deadlock. The notice goes out with the commit.
const APPEND = `
  WITH added AS (
    INSERT INTO "Entry" (${QUOTED_ENTRY_COLUMNS})
    SELECT ${QUOTED_ENTRY_COLUMNS} FROM json_populate_recordset(NULL::"Entry", $1) ORDER BY "sessionId"
    ON CONFLICT DO NOTHING
    RETURNING "sessionId", "seq"
  )
  SELECT (SELECT COALESCE(json_agg("sessionId" || '/' || "seq"), '[]') FROM added) AS "keys",
    pg_notify('${CHANNEL}', json_build_object(
      'from', $2::text, 'heads', COALESCE(json_agg(json_build_array("sessionId", "head")), '[]'))::text)
  FROM (SELECT "sessionId", MAX("seq") AS "head" FROM added GROUP BY "sessionId") AS heads`;

const SAVE_SNAPSHOT = saveSnapshotSql('$1, $2, $3, $4');
const HEADS = `SELECT "id", ${HEAD_OF_SESSION} FROM "Session" WHERE "id" = ANY($1) AND "discardAt" IS NULL`;

const SETTING = `SELECT current_schema() AS "schema", current_setting('server_encoding') AS "encoding"`;
/** SQL_ASCII stores whatever bytes it is given. */
const WHOLE_ENCODINGS = ['UTF8', 'SQL_ASCII'];

/** Gives the schema that holds the tables, which is the user's own where they have one. */
async function migrate(config: pg.ClientConfig, mustExist: boolean): Promise<string | undefined> {
  const client = new pg.Client({ ...config, query_timeout: 0 });
  // The query under way fails with the same error.
  client.on('error', () => undefined);
  await client.connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${CREATE_MIGRATIONS}`);
    const applied = (await client.query<{ name: string }>(SELECT_MIGRATIONS)).rows;
    const [setting] = (await client.query<{ schema: string; encoding: string }>(SETTING)).rows;
    if (applied.length === 0 && mustExist) throw noData('that database');
    if (applied.length === 0 && setting && !WHOLE_ENCODINGS.includes(setting.encoding)) {
      throw new HostProblem(
        `This database's encoding, ${setting.encoding}, can't hold every character: create one with ENCODING 'UTF8'.`,
      );
    }
    await client.query(`${migrationSql('postgresql', pendingMigrations('postgresql', applied))} COMMIT`);
    return setting?.schema;
  } finally {
    await client.end();
  }
}

export async function openPostgres(url: string, log: Logger, mustExist = false): Promise<Driver> {
  const config: pg.ClientConfig = {
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    keepAlive: true,
    application_name: 'fairweather',
  };
  const schema = await migrate(config, mustExist);

  const pool = new pg.Pool({ ...config, onConnect: (client) => client.query(LOCK_LIMITS) });
  pool.on('error', (error) => log.warn({ err: error }, 'Lost an idle database connection'));
  // Prisma hands a connection back even if its ROLLBACK timed out. Whatever ran on it next would never be committed.
  pool.on('release', (error, client) => {
    if (!error && client.getTransactionStatus() !== 'I') void client.end();
  });
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool, { schema }) });
  const self = randomUUID();
  let stopListening: (() => Promise<void>) | undefined;

  return {
    prisma: prisma as unknown as Driver['prisma'],
    exclusively: (work) => work(),
    async append(rows) {
      const values = [JSON.stringify(rows), self];
      const result = await pool.query<{ keys: string[] }>({ name: 'append', text: APPEND, values });
      const added = new Set(result.rows[0]?.keys);
      return rows.map((row) => added.delete(`${row.sessionId}/${row.seq}`));
    },
    // Classes 08 and 57 are a lost connection and a shutdown, either of which may come after the commit.
    rolledBack: (error) => error instanceof pg.DatabaseError && !/^(08|57)/.test(error.code ?? '08'),
    saveSnapshot: ({ sessionId, seq, version, state }) =>
      pool.query({ name: 'snapshot', text: SAVE_SNAPSHOT, values: [sessionId, seq, version, state] }),
    async heads(sessionIds) {
      const query = { name: 'heads', text: HEADS, values: [sessionIds], rowMode: 'array' as const };
      return (await pool.query<[string, number]>(query)).rows;
    },
    notify(notice) {
      pool
        .query('SELECT pg_notify($1, $2)', [CHANNEL, JSON.stringify({ ...notice, from: self })])
        .catch((error: unknown) => log.warn({ err: error }, 'Could not notify other servers'));
    },
    listen(hear) {
      stopListening = listenForNotices(config, log, (notice) => notice.from === self || hear(notice));
    },
    async scrub() {},
    async close() {
      await Promise.all([stopListening?.(), prisma.$disconnect()]);
      await pool.end();
    },
  };
}
