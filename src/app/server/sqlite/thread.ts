import { parentPort, workerData } from 'node:worker_threads';
import { queriesOn, type Queries } from './queries.ts';
import { migrate } from './schema.ts';

export type Reply = { readonly value: unknown } | { readonly error: string; readonly code?: string };

/** How long a write waits for another program's lock before it fails. */
const LOCK_WAIT = 1000;

const failure = (error: unknown, code = (error as { code?: string }).code): Reply => ({
  error: (error as Error).message,
  code,
});

async function openFile(): Promise<Queries> {
  const { default: Database } = await import('better-sqlite3');
  // Its native part is loaded only with the first database, and a fault there is not the file's.
  new Database(':memory:').close();
  driverWorks = true;
  const db = new Database(workerData as string, { timeout: LOCK_WAIT });
  db.pragma('journal_mode = WAL');
  // The driver's default for WAL does not sync at a commit.
  db.pragma('synchronous = FULL');
  migrate(db);
  return queriesOn(db);
}

let driverWorks = false;

// Replies come in the order of the questions. The first says whether the file opened.
await openFile().then(
  (queries) => {
    parentPort?.postMessage({ value: null });
    parentPort?.on('message', ([name, ...args]: [keyof Queries, ...unknown[]]) => {
      try {
        parentPort?.postMessage({ value: (queries[name] as (...given: unknown[]) => unknown)(...args) });
      } catch (error) {
        parentPort?.postMessage(failure(error));
      }
    });
  },
  (error: unknown) => parentPort?.postMessage(failure(error, driverWorks ? undefined : 'NO_DRIVER')),
);
