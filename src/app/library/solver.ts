export {
  appraise,
  createSolver,
  obstacleTo,
  positionsOf,
  sizeOf,
  solve,
} from '../../strategy/solver/index.ts';
export type { Duel, Solution, Strategy } from '../../strategy/solver/index.ts';
