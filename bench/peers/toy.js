// The game that the peers play: bids in turn, then a call that shows every hand and deals new ones.
import { BIDS_A_ROUND, SEATS } from '../tables/host.js';

export const deal = () =>
  Array.from({ length: SEATS }, () => Array.from({ length: 5 }, () => 1 + Math.floor(6 * Math.random())));

export const moveAfter = (moves) =>
  moves % (BIDS_A_ROUND + 1) < BIDS_A_ROUND
    ? { count: 1 + (moves % (BIDS_A_ROUND + 1)), face: 2 }
    : { call: true };

export const announce = (http) => console.log(`It is at http://127.0.0.1:${http.address().port}`);
