import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { groupCommit, readEntry } from '../group-commit.ts';
import { NoDriver, type Store } from '../store.ts';
import type { Queries } from './queries.ts';
import type { Reply } from './thread.ts';

const NO_DRIVER =
  'Online tables need the package better-sqlite3, which did not load. With Python, make and a C++ compiler at hand, run "npm install", then "npm rebuild better-sqlite3".';

/** A thread cannot run the TypeScript source, so it is always the built file. */
const THREAD = new URL('../../../../dist/app/server/sqlite/thread.js', import.meta.url);

/** The tables and records in a folder. */
export async function openSqlite(folder: string, mustExist = false): Promise<Store> {
  const file = join(folder, 'liars-dice.sqlite');
  if (mustExist && !existsSync(file))
    throw new Error(`No site is kept in ${folder}. Name its folder with --data.`);
  const thread = await startThread(folder, file).catch((error: unknown) => {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'NO_DRIVER') throw new NoDriver(NO_DRIVER);
    throw new Error(
      `${file} cannot be opened: ${message}${message.endsWith('.') ? '' : '. Mend that, or choose another folder with --data.'}`,
    );
  });
  const { append, settled } = groupCommit(async (writes) =>
    (await thread.ask('append', writes)).map((stored) => (stored ? 'stored' : 'conflict')),
  );

  return {
    append,
    read: async (code, from) => (await thread.ask('read', code, from)).map(readEntry),
    record: (id) => thread.ask('record', id),
    due: (until) => thread.ask('due', until),
    async expire(tablesBefore, recordsBefore) {
      while ((await thread.ask('expire', tablesBefore, recordsBefore)) > 0);
    },
    tablesAfter: (code) => thread.ask('tablesAfter', code),
    recordsAfter: (id) => thread.ask('recordsAfter', id),
    restore: (tables, records) => thread.ask('restore', tables, records),
    async close() {
      await settled();
      await thread.ask('close');
      await thread.end();
    },
  };
}

async function startThread(folder: string, file: string) {
  // It holds the seeds of games under way.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // With no listener for its errors, a thread that dies takes the server with it, which a restart mends.
  const worker = new Worker(THREAD, { workerData: file, resourceLimits: { maxYoungGenerationSizeMb: 2 } });
  const asked: ((reply: Reply) => void)[] = [];
  worker.on('message', (reply: Reply) => asked.shift()?.(reply));
  const nextReply = () =>
    new Promise((resolve, reject) => {
      asked.push((reply) =>
        'value' in reply
          ? resolve(reply.value)
          : reject(Object.assign(new Error(reply.error), { code: reply.code })),
      );
    });

  await nextReply();
  return {
    ask<Name extends keyof Queries>(name: Name, ...args: Parameters<Queries[Name]>) {
      worker.postMessage([name, ...args]);
      return nextReply() as Promise<ReturnType<Queries[Name]>>;
    },
    end: () => worker.terminate(),
  };
}
