import pg from 'pg';
import type { Appended } from '../../../play/referee/index.ts';
import { groupCommit, readEntry, type Write } from '../group-commit.ts';
import type { Store, StoredRecord, StoredTable } from '../store.ts';
import { PostgresCrew } from './crew.ts';
import * as sql from './queries.ts';
import { migrate } from './schema.ts';

/** A network that goes dead gives no error, so every wait has an end. */
const configFor = (connectionString: string): pg.ClientConfig => ({
  connectionString,
  fallback_application_name: 'liars-dice',
  connectionTimeoutMillis: 5000,
  query_timeout: 10_000,
  keepAlive: true,
});

/** The tables and records in a database that any number of servers share. */
export async function openPostgres(
  url: string,
  { listenUrl, mustExist = false }: { listenUrl?: string; mustExist?: boolean } = {},
): Promise<Store> {
  if (![url, listenUrl || url].every((given) => /^postgres(ql)?:\/\//.test(given)))
    throw new Error('A database is named by a URL, as in postgres://user:password@host/name.');
  const pool = new pg.Pool({ ...configFor(url), max: 6 });
  // A connection that drops is an error event, idle or not, and one with no listener would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  try {
    await migrate(pool, mustExist);
  } catch (error) {
    await pool.end();
    // The URL is not quoted, since it holds a password.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(
      `The database cannot be opened: ${(message || String(code)).replace(/\.$/, '')}. Check --database or DATABASE_URL.`,
      { cause: error },
    );
  }
  const crew = new PostgresCrew(pool, configFor(listenUrl || url));
  const rows = async <Row extends pg.QueryResultRow>(text: string, ...values: unknown[]) =>
    (await pool.query<Row>(text, values)).rows;

  async function commit(writes: readonly Write[]): Promise<Appended[]> {
    const client = await pool.connect();
    try {
      const columns = writes[0].map((_, column) => writes.map((write) => write[column]));
      const won = new Set(
        (await client.query<{ code: string }>(sql.APPEND, columns)).rows.map(({ code }) => code),
      );
      client.release();
      for (const code of won) crew.hintOfWrite(code);
      return writes.map(([code]) => (won.has(code) ? 'stored' : 'conflict'));
    } catch (error) {
      client.release(true);
      // Classes 08 and 57 are a connection or a server going away, which can come after the commit.
      if (error instanceof pg.DatabaseError && !/^(08|57)/.test(error.code ?? '')) throw error;
      return writes.map(() => 'unknown');
    }
  }
  const { append, settled } = groupCommit(commit);

  return {
    crew,
    append,
    read: async (code, from) =>
      (await rows<{ command: string; events: string }>(sql.READ, code, from)).map(({ command, events }) =>
        readEntry([command, events]),
      ),
    record: async (id) => (await rows<StoredRecord>(sql.RECORD, id)).at(0)?.text ?? null,
    due: async (until) => (await rows<StoredTable>(sql.DUE, until)).map(({ code }) => code),
    async expire(tablesBefore, recordsBefore) {
      while ((await rows(sql.EXPIRE, tablesBefore, recordsBefore)).length > 0);
    },
    tablesAfter: (code) => rows<StoredTable>(sql.TABLES_AFTER, code),
    recordsAfter: (id) => rows<StoredRecord>(sql.RECORDS_AFTER, id),
    restore: async (tables, records) =>
      (await rows(sql.RESTORE, JSON.stringify(tables), JSON.stringify(records))).length,
    async close() {
      await settled();
      await crew.leave();
      await pool.end();
    },
  };
}
