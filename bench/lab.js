import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { spread } from './measure.js';

const MAIN = fileURLToPath(new URL('../dist/app/cli/main.js', import.meta.url));

/** Sampled, because the peak that Linux keeps for a process starts at the size of its parent. */
const TELL_MEMORY = `data:text/javascript,
  import { isMainThread } from "node:worker_threads";
  let peak = 0;
  if (isMainThread) {
    setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 50).unref();
    process.on("exit", () => console.error(peak));
  }`;

/** The command in a new process, as a user runs it: start-up and the usual skill games are timed too. */
function command(games, threads) {
  const words = `lab --rules stars --players 5 --bot odds --games ${games} --threads ${threads} --seed bench --json`;
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', TELL_MEMORY, MAIN, ...words.split(' ')],
    { encoding: 'utf8' },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0 || JSON.parse(stdout).variants[0].games !== games)
    throw new Error(`The lab did not play ${games} games. ${stderr}`);
  return { seconds, megabytes: Number(stderr) / 1e6, report: stdout };
}

const target = (value) => ({ name: 'the target', value });

export function lab(games = 100_000) {
  // In pairs, so that a slow spell of the machine falls on both.
  const pairs = Array.from({ length: 5 }, () => ({ one: command(games, 1), two: command(games, 2) }));
  if (pairs.some(({ one, two }) => one.report !== two.report))
    throw new Error('One thread and two gave different reports.');
  const over = (figure) => spread(pairs.map(figure));
  const memory = over(({ two }) => two.megabytes);
  const [many, more] = [games, 10 * games].map((count) => count.toLocaleString('en'));
  return [
    {
      name: `lab, ${many} five-seat stars games of odds bots on two threads`,
      unit: 's',
      ...over(({ two }) => two.seconds),
      baseline: target(10),
    },
    {
      name: 'lab, speed-up of two threads over one',
      unit: '×',
      ...over(({ one, two }) => one.seconds / two.seconds),
      baseline: target(1.7),
    },
    { name: `lab, peak memory at ${many} games`, unit: 'MB', ...memory },
    {
      name: `lab, peak memory at ${more} games`,
      unit: 'MB',
      ...spread([command(10 * games, 2).megabytes]),
      baseline: { name: `at ${many} games`, value: memory.value },
    },
  ];
}
