import { BOTS } from '../../src/strategy/bots/index.ts';
import { hostOf, planExperiment, playGames, reportOf } from '../../src/strategy/lab/index.ts';

export function plan(design) {
  const planned = planExperiment({ seed: 'test', skillGames: 0, ...design });
  if (!planned.ok) throw new Error(planned.error);
  return planned.value;
}

export async function measure(design, bots = BOTS) {
  const experiment = plan(design);
  return reportOf(experiment, await playGames(experiment, hostOf(bots)));
}
