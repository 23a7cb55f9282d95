import type { Pool } from 'pg';
import { LATER_VERSION } from '../store.ts';

/** Each takes the schema one version on. One that has been released is never changed: add another. */
export const MIGRATIONS: readonly string[] = [
  // Every move rewrites its table's row. Spare room, and no index on what changes, let that stay within a page.
  `CREATE TABLE dice_tables (
     code text COLLATE "C" PRIMARY KEY,
     length integer NOT NULL,
     touched bigint NOT NULL,
     deadline bigint
   ) WITH (fillfactor = 70);
   CREATE TABLE dice_entries (
     code text COLLATE "C",
     sequence integer,
     command text NOT NULL,
     events text NOT NULL,
     PRIMARY KEY (code, sequence)
   );
   CREATE TABLE dice_records (
     id text COLLATE "C" PRIMARY KEY,
     made bigint NOT NULL,
     text text NOT NULL
   );
   CREATE INDEX dice_records_by_age ON dice_records (made);
   CREATE UNLOGGED TABLE dice_servers (
     id text PRIMARY KEY,
     seen timestamptz NOT NULL
   );
   CREATE UNLOGGED TABLE dice_guests (
     code text COLLATE "C",
     server text REFERENCES dice_servers ON DELETE CASCADE,
     members integer[] NOT NULL,
     PRIMARY KEY (code, server)
   );`,
];

/** "dice" in ASCII. */
const MIGRATION_LOCK = 0x64696365;

/** All the steps or none. Servers that start together take turns, and the later finds nothing to do. */
export async function migrate(pool: Pool, mustExist: boolean): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(
      `BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`,
    );
    await client.query('CREATE TABLE IF NOT EXISTS dice_schema (version integer PRIMARY KEY)');
    const version = (await client.query('SELECT FROM dice_schema')).rowCount ?? 0;
    if (version > MIGRATIONS.length) throw new Error(LATER_VERSION);
    if (version === 0 && mustExist) throw new Error('No site is kept there.');
    for (let step = version; step < MIGRATIONS.length; step++)
      await client.query(`${MIGRATIONS[step]}; INSERT INTO dice_schema VALUES (${step + 1})`);
    await client.query('COMMIT');
  } finally {
    // Closing the connection rolls back whatever failed.
    client.release(true);
  }
}
