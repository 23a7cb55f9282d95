export { chanceOfAtLeast, chanceOfExactly, oddsOf, oddsOfCount, tallyHand, tallyOf } from './chances.ts';
export type { Odds, Tally } from './chances.ts';
export { stakeOfBid, stakeOfCall } from './stakes.ts';
export type { Stake } from './stakes.ts';
