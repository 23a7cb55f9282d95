export { oddsOf, oddsOfCount, stakeOfBid, stakeOfCall, tallyHand } from '../../game/odds/index.ts';
export type { Odds, Stake } from '../../game/odds/index.ts';
