export {
  addTallies,
  hostOf,
  makeCsv,
  planExperiment,
  playGames,
  reportOf,
  reportOfRecords,
} from '../../strategy/lab/index.ts';
export type { Design, Experiment, Figure, Report, Variant } from '../../strategy/lab/index.ts';
