import { wrap } from 'comlink';
import type { Think } from '../../../play/referee/index.ts';
import { toast } from '../parts/toast.tsx';

/** A worker that starts when it is first asked, and again after it has failed to load. */
function thinkIn(start: () => Worker): Think {
  let running: { think: Think; broken: Promise<never> } | undefined;
  function run() {
    const worker = start();
    const broken = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => {
        running = undefined;
        reject(new Error('The worker did not load.'));
      });
    });
    return { think: wrap<Think>(worker) as Think, broken };
  }
  return (...question) => {
    running ??= run();
    return Promise.race([running.think(...question), running.broken]);
  };
}

const light = thinkIn(
  () => new Worker(new URL('./light-bots.worker.ts', import.meta.url), { type: 'module' }),
);
const strong = thinkIn(
  () => new Worker(new URL('./strong-bots.worker.ts', import.meta.url), { type: 'module' }),
);

/** The strong bots are a larger download, so only a table that seats one pays for it. */
export const think: Think = (bot, view, seed) =>
  (bot === 'hard' || bot === 'master' ? strong : light)(bot, view, seed).catch((error: unknown) => {
    toast('A bot could not be loaded, so it is moving blindly. Check your connection.');
    throw error;
  });
