export {
  BOTS,
  chooseMove,
  moveValues,
  oddsGiven,
  playOut,
  readTable,
  winChances,
} from '../../strategy/bots/index.ts';
export type { Bot, BotName, Policy } from '../../strategy/bots/index.ts';
