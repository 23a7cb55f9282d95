import type { Think } from '../../../play/referee/index.ts';
import { inWorker } from '../device/worker.ts';
import { toast } from '../parts/toast.tsx';

const thinkIn = inWorker<Parameters<Think>, Awaited<ReturnType<Think>>>;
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
