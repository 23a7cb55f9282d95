import { countSeatsWithDice, settle, type Seat, type SeatView, type Table } from '../../game/engine/index.ts';
import { winChances, type MoveValue } from '../bots/index.ts';
import { EDGE_KEPT } from './fitted.ts';

const ANY_BID = { count: 1, face: 1 };

/** What it costs a seat, in chance to win the game, to lose this round by one rather than win it. */
export function stakeOf(table: Table, seat: Seat): number {
  const rivals = [...table.dice.keys()].filter((rival) => rival !== seat && table.dice[rival] > 0);
  const after = (bidder: Seat, found: number) =>
    winChances(settle(table, { call: 'liar', caller: seat, bidder, bid: ANY_BID }, found))[seat];
  return rivals.reduce((sum, rival) => sum + Math.abs(after(rival, 0) - after(rival, 2)), 0) / rivals.length;
}

export const sizeOf = (table: Table): keyof typeof EDGE_KEPT =>
  countSeatsWithDice(table.dice) === 2 ? 'duel' : 'crowd';

/** What a seat has without outwitting anyone: its standing, or its best call if that is more. */
export function footingOf({ table, seat }: SeatView, values: readonly MoveValue[]): number {
  const calls = values.filter(({ move }) => move?.kind === 'liar' || move?.kind === 'exact');
  return Math.max(winChances(table)[seat], ...calls.map(({ winChance }) => winChance));
}

/**
 * The search picks the best of many lines against rivals who never adapt, so it overrates what bidding
 * on will gain. This keeps a share of that edge, in log odds. The order of the moves stays, and so do
 * the value of a call and a certain win.
 */
export function temper(value: number, footing: number, kept: number): number {
  if (value <= footing || value > 1 - 1e-9) return value;
  const odds = (value / (1 - value)) ** kept * (footing / (1 - footing)) ** (1 - kept);
  return odds / (1 + odds);
}
