/** Lets every promise that is ready run. */
const settle = async () => {
  // Only from within a promise does the next tick come after all the others.
  await null;
  await new Promise(process.nextTick);
};

/** A clock that moves only when it is told to. */
export function virtualClock(start = Date.UTC(2026, 0, 1)) {
  let now = start;
  const timers = [];
  return {
    now: () => now,
    after(milliseconds, run) {
      const timer = { at: now + milliseconds, run };
      timers.splice(timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
      return () => void (timers.includes(timer) && timers.splice(timers.indexOf(timer), 1));
    },
    /** Runs all that falls due in that time, in order, or until `done` is true. */
    async pass(milliseconds = 0, done = () => false) {
      const end = now + milliseconds;
      for (await settle(); !done(); await settle()) {
        if (!(timers[0]?.at <= end)) return void (now = end);
        const timer = timers.shift();
        now = timer.at;
        timer.run();
      }
    },
  };
}
