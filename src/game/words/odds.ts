import { wordsOf, type Bid, type Call, type Seat, type View } from '../engine/index.ts';
import {
  chanceOfAtLeast,
  chanceOfExactly,
  stakeOfBid,
  stakeOfCall,
  tallyOf,
  type Stake,
} from '../odds/index.ts';
import { percent, sayDice } from './numbers.ts';

/** "You hold 3; expect about 5 more." */
export function sayExpectation(view: View, { face }: Bid): string {
  const { seen, unseen, chance } = tallyOf(view, face);
  const expected = unseen * chance;
  const more = expected < 3 ? Number(expected.toFixed(1)) : Math.round(expected);
  if (view.seat === null)
    return seen > 0 ? `${seen} on show; expect about ${more} more.` : `Expect about ${more}.`;
  const others = view.table.shown.some((shown, seat) => seat !== view.seat && shown.length > 0);
  return `You ${others ? 'see' : 'hold'} ${seen || 'none'}${unseen > 0 ? `; expect about ${more}${seen ? ' more' : ''}` : ''}.`;
}

/** "The bid is 74% true." */
export function sayChance(view: View, bid: Bid): string {
  const { rules, palifico } = view.table;
  const tally = tallyOf(view, bid.face);
  const exact =
    rules.exactCall === 'off' || palifico ? '' : `, ${percent(chanceOfExactly(tally, bid.count))} spot on`;
  return `The ${wordsOf(rules).bid.toLowerCase()} is ${percent(chanceOfAtLeast(tally, bid.count))} true${exact}.`;
}

/** What a wrong move costs, as in "up to three dice; 6% out". */
function sayRisk({ most, out }: Stake): string {
  if (most === 0) return 'risks no dice';
  return `risks ${most > 1 ? `up to ${sayDice(most)}` : 'a die'}${out > 0 ? `, ${percent(out)} to go out` : ''}`;
}

const sayStake = (view: View, stake: Stake) =>
  view.table.rules.goal === 'shed'
    ? `wins the round ${percent(1 - stake.wrong)} of the time`
    : sayRisk(stake);

export function sayCallStake(view: View, caller: Seat, call: Call): string {
  const stake = stakeOfCall(view, caller, call);
  return stake ? `${wordsOf(view.table.rules)[call]} ${sayStake(view, stake)}.` : '';
}

export const sayBidStake = (view: View, bid: Bid): string =>
  `Your ${wordsOf(view.table.rules).bid.toLowerCase()}, if called, ${sayStake(view, stakeOfBid(view, bid))}.`;
