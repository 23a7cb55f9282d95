import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../dist/app/cli/main.js', import.meta.url));

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'liars-dice-'));

/** The built server in a process of its own, on a free port of the loopback. */
export async function serve({ bin = BIN, data = scratchFolder(), port = 0, args = [], env = {} } = {}) {
  const flags = ['serve', '--host', '127.0.0.1', '--port', String(port), '--data', data, ...args];
  const child = spawn(process.execPath, [bin, ...flags], {
    env: { ...process.env, DATABASE_URL: '', ...env },
  });
  const exited = once(child, 'exit');
  let log = '';
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => {
        const found = /is at (http:\S+)\s/.exec((log += chunk));
        if (found) resolve(found[1]);
      });
    exited.then(() => reject(new Error(`The server ended: ${log}`)));
  });
  const kill = async (signal = 'SIGKILL') => {
    child.kill(signal);
    return (await exited)[0];
  };
  return {
    url,
    data,
    pid: child.pid,
    log: () => log,
    kill,
    /** The same server again, once it has been killed. */
    restart: () => serve({ data, port: new URL(url).port, args, env }),
    async stop() {
      await kill();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
