import { afterBid, LIAR, sortHand, UNSEEN, type SeatView } from '../../game/engine/index.ts';
import { isBluff, moveValues, readTable, type Choice, type MoveValue } from '../bots/index.ts';
import { EDGE_KEPT } from './fitted.ts';
import { chanceOf, safestRaise, uncertain } from './reading.ts';
import { footingOf, sizeOf, temper } from './worth.ts';

export interface Option {
  /** Null is to pass, out of turn. */
  readonly move: Choice;
  /** That the bid is true or the call right, given the bids so far. A token and a pass cannot be wrong. */
  readonly chance: number;
  /** The seat's chance to win the game after it, among players as good as itself. */
  readonly winChance: number;
  readonly bluff: boolean;
  /** After a bid, the chance of the likeliest raise that it leaves the next seat, if it leaves one. */
  readonly leaves: number | null;
}

export interface Advice {
  /** Best first. */
  readonly options: readonly Option[];
  /** The chance of the standing bid, given the bids so far. */
  readonly standing: number | null;
  /** The chance of the likeliest raise, if one is left. */
  readonly safest: number | null;
}

const keyOf = (move: Choice) =>
  move?.kind === 'bid'
    ? `${move.count} ${move.face} ${sortHand(move.show ?? []).join('')}`
    : move?.kind === 'token'
      ? move.target
      : move?.kind;

export const isSameMove = (a: Choice, b: Choice): boolean => keyOf(a) === keyOf(b);

/** Every legal move with its chance to win, best first. */
export function weigh(view: SeatView, played: Choice = null): MoveValue[] {
  if (view.cup.includes(UNSEEN)) throw new Error('The coach needs to see the seat’s own dice.');
  const values = moveValues(view, { also: played ? [played] : [] });
  const [footing, kept] = [footingOf(view, values), EDGE_KEPT[sizeOf(view.table)]];
  return values.map(({ move, winChance }) => ({ move, winChance: temper(winChance, footing, kept) }));
}

/** Sets beside some weighed moves the numbers that explain them. */
export function explain(view: SeatView, values: readonly MoveValue[]): Advice {
  const { table, seat } = view;
  const reading = readTable(view);
  const options = values.map(({ move, winChance }) => {
    const bids = move?.kind === 'bid';
    const chance = chanceOf(view, reading, move);
    const leaves = bids ? safestRaise(view, reading, afterBid(table, seat, move)) : null;
    const settled = move && move.kind !== 'token' && leaves === null && (chance === 0 || chance === 1);
    return {
      move,
      chance,
      winChance: settled ? Number(winChance.toFixed(9)) : uncertain(winChance),
      bluff: bids && isBluff(view, move),
      leaves,
    };
  });
  return {
    options: options.sort((a, b) => b.winChance - a.winChance),
    standing: table.bid && 1 - chanceOf(view, reading, LIAR),
    safest: safestRaise(view, reading, table),
  };
}

const BEST_FEW = 3;

/** The best few moves, and then the best of each other kind, so that a call or a token is never left unweighed. */
export const shortlist = (values: readonly MoveValue[], played?: Choice): MoveValue[] =>
  values.filter(
    ({ move }, rank) =>
      rank < BEST_FEW ||
      rank === values.findIndex((other) => other.move?.kind === move?.kind) ||
      (played !== undefined && isSameMove(move, played)),
  );

/** Advice to a seat that may move. It has no options where the seat may not. */
export const hint = (view: SeatView): Advice => explain(view, shortlist(weigh(view)));
