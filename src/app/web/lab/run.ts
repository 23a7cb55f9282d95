import { signal } from '@preact/signals';
import { wrap, type Remote } from 'comlink';
import { addTallies, type Experiment, type Tally } from '../../../strategy/lab/index.ts';
import type { PlayBatch } from './games.worker.ts';

export interface Run {
  readonly experiment: Experiment;
  readonly tallies: readonly Tally[];
  /** Of `experiment.size`. */
  readonly done: number;
  readonly seconds: number;
  readonly state: 'running' | 'finished' | 'stopped' | 'failed';
}

/** The latest run. It outlives the page, so that its figures are still there after a game of its rules. */
export const run = signal<Run | null>(null);

const MOST_WORKERS = 8;
const BATCH_MILLISECONDS = 150;

let end: ((state: Run['state']) => void) | undefined;

export const stopRun = (): void => end?.('stopped');

export function startRun(experiment: Experiment): void {
  stopRun();
  const tallies: Tally[] = [];
  const start = performance.now();
  let [next, done, drawn] = [0, 0, 0];
  // One core is left to the page, where there are several.
  const cores = navigator.hardwareConcurrency || 2;
  const workers = Array.from(
    { length: Math.min(MOST_WORKERS, cores > 2 ? cores - 1 : cores) },
    () => new Worker(new URL('./games.worker.ts', import.meta.url), { type: 'module' }),
  );

  function show(state: Run['state']): void {
    drawn = performance.now();
    run.value = { experiment, tallies, done, seconds: (drawn - start) / 1000, state };
  }
  function finish(state: Run['state']): void {
    if (end !== finish) return;
    end = undefined;
    for (const worker of workers) worker.terminate();
    show(state);
  }
  async function keepBusy(playBatch: Remote<PlayBatch>): Promise<void> {
    for (let size = 1; next < experiment.size;) {
      const [from, to] = [next, (next = Math.min(experiment.size, next + size))];
      const batch = await playBatch(experiment, from, to);
      if (end !== finish) return;
      addTallies(tallies, batch.tallies);
      done += to - from;
      // Intervals narrow ever more slowly, so they are drawn ever less often.
      if (performance.now() - drawn > Math.min(1000, 250 + (drawn - start) / 10)) show('running');
      size = Math.ceil(size * Math.min(4, BATCH_MILLISECONDS / batch.milliseconds));
    }
  }

  end = finish;
  show('running');
  // Each worker has a second batch waiting, to go on with while the page draws.
  const queues = workers.flatMap((worker) => {
    worker.addEventListener('error', () => finish('failed'));
    const playBatch = wrap<PlayBatch>(worker);
    return [keepBusy(playBatch), keepBusy(playBatch)];
  });
  Promise.all(queues).then(
    () => finish('finished'),
    () => finish('failed'),
  );
}
