import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Runs a command with its output on standard error, and stops this process if it fails. */
export function run(command, ...args) {
  // On Windows npm is a batch file, which only a shell can run.
  const shell = process.platform === 'win32' && command === 'npm';
  const { status } = spawnSync(command === 'node' ? process.execPath : command, args, {
    stdio: [0, 2, 2],
    shell,
  });
  if (status === 0) return;
  console.error(`This step failed: ${command} ${args.join(' ')}`);
  process.exit(status ?? 1);
}

export function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** Does a step unless its stamp shows that it was done with these same inputs. */
export function whenChanged(inputs, stamp, step) {
  const hash = createHash('sha256').update(process.versions.modules);
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  step();
  writeFileSync(stamp, digest);
}
