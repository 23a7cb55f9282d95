import type { Store } from './store.ts';

export interface Storage {
  /** A folder for SQLite. */
  readonly data: string;
  /** A PostgreSQL database, in place of the folder. */
  readonly database?: string;
  readonly env: NodeJS.ProcessEnv;
}

/** With `mustExist`, a place that holds no site is refused rather than set up. */
export async function openStore({ data, database, env }: Storage, mustExist = false): Promise<Store> {
  if (!database) return (await import('./sqlite/store.ts')).openSqlite(data, mustExist);
  return (await import('./postgres/store.ts')).openPostgres(database, {
    listenUrl: env.LISTEN_URL,
    mustExist,
  });
}
