import { makeRules, quote, type Parsed } from '../../../game/notation/index.ts';
import { BOT_NAMES } from '../../../strategy/bots/index.ts';
import { planExperiment, type Experiment } from '../../../strategy/lab/index.ts';
import { linkTo } from '../route.ts';

// An experiment lives in the address. With a seed there, it is one that has been run, and opening it runs it again.

/** What the form chooses. */
export type Setup = Pick<
  Experiment,
  'variants' | 'sweep' | 'by' | 'players' | 'games' | 'bot' | 'strong' | 'weak'
>;

export function readLink(query: URLSearchParams, usualRules: string): Parsed<Experiment> {
  const text = (name: string) => query.get(name) ?? undefined;
  const number = (name: string) => (query.has(name) ? Number(query.get(name)) : undefined);
  const [bot, strong, weak] = ['bot', 'strong', 'weak'].map(text);
  const stranger = [bot, strong, weak].find(
    (name) => name !== undefined && !BOT_NAMES.some((known) => known === name),
  );
  if (stranger !== undefined) return { ok: false, error: `There is no bot ${quote(stranger)} here.` };
  return planExperiment({
    ...{
      rules: text('r') ?? usualRules,
      vs: text('vs')?.split(';'),
      sweep: query.has('sweep'),
      by: text('by'),
    },
    ...{ players: number('players'), games: number('games'), skillGames: number('skillGames') },
    ...{ bot, strong, weak, seed: text('seed') ?? '' },
  });
}

function queryOf({ variants, sweep, by, players, games, bot, strong, weak }: Setup): Record<string, string> {
  const [r, ...vs] = variants.slice(0, sweep ? 1 : undefined).map(makeRules);
  const numbers = { players: String(players), games: String(games) };
  return { r, vs: vs.join(';'), sweep: sweep ? 'on' : '', by, ...numbers, bot, strong, weak };
}

/** With a seed, a link that runs it. */
export const linkToSetup = (setup: Setup, seed = ''): string => linkTo('lab', { ...queryOf(setup), seed });

export const linkToRun = (experiment: Experiment): string =>
  linkTo('lab', { ...queryOf(experiment), skillGames: String(experiment.skillGames), seed: experiment.seed });
