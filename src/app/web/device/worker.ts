import { wrap } from 'comlink';

type Ask<Question extends unknown[], Answer> = (...question: Question) => Promise<Answer>;

/** The function that a worker exposes. It starts when it is first asked, and again after it has failed to load. */
export function inWorker<Question extends unknown[], Answer>(start: () => Worker): Ask<Question, Answer> {
  let running: { ask: Ask<Question, Answer>; broken: Promise<never> } | undefined;
  function run() {
    const worker = start();
    const broken = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => {
        running = undefined;
        reject(new Error('The worker did not load.'));
      });
    });
    return { ask: wrap(worker) as unknown as Ask<Question, Answer>, broken };
  }
  return (...question) => {
    running ??= run();
    return Promise.race([running.ask(...question), running.broken]);
  };
}
