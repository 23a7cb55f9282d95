import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Appended } from '../../../play/referee/index.ts';
import { NoDriver, type Store } from '../store.ts';
import type { Queries, Write } from './queries.ts';
import type { Reply } from './thread.ts';

const NO_DRIVER =
  'Online tables need the package better-sqlite3, which did not load. With Python, make and a C++ compiler at hand, run "npm install", then "npm rebuild better-sqlite3".';

/** A thread cannot run the TypeScript source, so it is always the built file. */
const THREAD = new URL('../../../../dist/app/server/sqlite/thread.js', import.meta.url);

interface Waiting {
  readonly write: Write;
  readonly resolve: (outcome: Appended) => void;
  readonly reject: (error: unknown) => void;
}

/** The tables and records in a folder. Writes that come while one commit syncs all go into the next. */
export async function openSqlite(folder: string): Promise<Store> {
  const file = join(folder, 'liars-dice.sqlite');
  const thread = await startThread(folder, file).catch((error: unknown) => {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'NO_DRIVER') throw new NoDriver(NO_DRIVER);
    throw new Error(
      `${file} cannot be opened: ${message}${message.endsWith('.') ? '' : '. Mend that, or choose another folder with --data.'}`,
    );
  });
  let waiting: Waiting[] = [];
  let committing: Promise<void> | null = null;

  async function commitAll(): Promise<void> {
    // Lets the rest of this turn's messages join the first commit.
    await new Promise(setImmediate);
    while (waiting.length > 0) {
      const batch = waiting;
      waiting = [];
      try {
        const stored = await thread.ask(
          'append',
          batch.map(({ write }) => write),
        );
        batch.forEach(({ resolve }, at) => resolve(stored[at] ? 'stored' : 'conflict'));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    committing = null;
  }

  return {
    append: (code, sequence, command, events, { at, deadline, record }) =>
      new Promise((resolve, reject) => {
        const write = [
          code,
          sequence,
          command,
          JSON.stringify(events),
          at,
          deadline,
          record?.id ?? null,
          record?.text ?? null,
        ] as const;
        waiting.push({ write, resolve, reject });
        committing ??= commitAll();
      }),
    read: async (code, from) =>
      (await thread.ask('read', code, from)).map(([commandId, events]) => ({
        commandId,
        events: parseOrNull(events),
      })),
    record: (id) => thread.ask('record', id),
    due: (until) => thread.ask('due', until),
    async expire(tablesBefore, recordsBefore) {
      while ((await thread.ask('expire', tablesBefore, recordsBefore)) > 0);
    },
    async close() {
      await committing;
      await thread.ask('close');
      await thread.end();
    },
  };
}

/** A parser's error would quote the text, which may hold a seed. The ledger refuses a null. */
function parseOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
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
