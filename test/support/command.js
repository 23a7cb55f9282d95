import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { BIN } from './serve.js';

/** The built command line, running. `done` gives all that it printed, and how it ended. */
export function start(args, options = {}) {
  const child = spawn(process.execPath, [BIN, ...args], options);
  const printed = { out: '', err: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.out += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.err += text));
  // It may end without reading its input.
  child.stdin.on('error', () => {});
  return { child, printed, done: once(child, 'close').then(([code]) => ({ code, ...printed })) };
}

export function run(args, input = '', options = {}) {
  const { child, done } = start(args, options);
  child.stdin.end(input);
  return done;
}
