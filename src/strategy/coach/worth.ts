import { countSeatsWithDice, settle } from '../../game/engine/index.ts';
import type { Rules, Seat, SeatView, Table } from '../../game/engine/index.ts';
import { winChances, type MoveValue } from '../bots/index.ts';
import { EDGE_KEPT, SHARPNESS } from './fitted.ts';

export const sizeOf = (table: Table): keyof typeof EDGE_KEPT =>
  countSeatsWithDice(table.dice) === 2 ? 'duel' : 'crowd';

/** Rules under which a lead is about as safe. */
export function familyOf(rules: Rules): keyof typeof SHARPNESS {
  if (rules.goal === 'shed') return 'shed';
  if (rules.leaderShows > 0 || rules.leaderPenalty === 'on' || rules.tokenGain === 'on') return 'catchUp';
  return rules.wild === 'none' ? 'tame' : 'wild';
}

/** A power above 1 makes a lead count for more. */
export function sharpen(chances: readonly number[], power: number): number[] {
  const total = chances.reduce((sum, chance) => sum + chance ** power, 0);
  return chances.map((chance) => chance ** power / total);
}

export type Sharpness = Readonly<Record<string, Readonly<Record<'duel' | 'crowd', number>>>>;

/** Each seat's chance to win, from no hand. The bots need only rank positions; a stated chance must also come true. */
export const standingsOf = (table: Table, sharpness: Sharpness = SHARPNESS): number[] =>
  sharpen(winChances(table), sharpness[familyOf(table.rules)][sizeOf(table)]);

const ANY_BID = { count: 1, face: 1 };

/** A seat's chance after losing this round by one, and after winning it, on average over its rivals. */
function outcomesOf(table: Table, seat: Seat, chancesAt: (after: Table) => number[]): number[] {
  const rivals = [...table.dice.keys()].filter((rival) => rival !== seat && table.dice[rival] > 0);
  const after = (bidder: Seat, found: number) =>
    chancesAt(settle(table, { call: 'liar', caller: seat, bidder, bid: ANY_BID }, found))[seat];
  return [2, 0].map((found) => rivals.reduce((sum, rival) => sum + after(rival, found), 0) / rivals.length);
}

/** What it costs a seat, in chance to win the game, to lose this round by one rather than win it. */
export function stakeOf(table: Table, seat: Seat): number {
  const [lost, won] = outcomesOf(table, seat, standingsOf);
  return Math.abs(won - lost);
}

/**
 * The search's values on the scale of `standingsOf`: a lost round and a won one are moved to where they
 * stand on it, and the rest in proportion. The order of the moves stays.
 */
export function rescale(
  { table, seat }: SeatView,
  values: readonly MoveValue[],
  sharpness?: Sharpness,
): MoveValue[] {
  const marksBy = (chancesAt: (after: Table) => number[]) =>
    [0, ...outcomesOf(table, seat, chancesAt), 1].sort((a, b) => a - b);
  const [from, to] = [marksBy(winChances), marksBy((after) => standingsOf(after, sharpness))];
  return values.map(({ move, winChance }) => {
    const next = from.findIndex((mark) => mark > winChance);
    if (next < 0) return { move, winChance: 1 };
    const share = (winChance - from[next - 1]) / (from[next] - from[next - 1]);
    return { move, winChance: to[next - 1] + share * (to[next] - to[next - 1]) };
  });
}

/** What a seat has without outwitting anyone: its standing, or its best call if that is more. */
export function footingOf(
  { table, seat }: SeatView,
  values: readonly MoveValue[],
  sharpness?: Sharpness,
): number {
  const calls = values.filter(({ move }) => move?.kind === 'liar' || move?.kind === 'exact');
  return Math.max(standingsOf(table, sharpness)[seat], ...calls.map(({ winChance }) => winChance));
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

/** The search's values as chances to state. */
export function restate(view: SeatView, searched: readonly MoveValue[]): MoveValue[] {
  const values = rescale(view, searched);
  const [footing, kept] = [footingOf(view, values), EDGE_KEPT[sizeOf(view.table)]];
  return values.map(({ move, winChance }) => ({ move, winChance: temper(winChance, footing, kept) }));
}
