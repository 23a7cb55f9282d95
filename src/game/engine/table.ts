import { NO_DICE, wildFace, type Face, type Hand, type Wild } from './dice.ts';
import type { Rules } from './rules.ts';

export const MIN_SEATS = 2;
export const MAX_SEATS = 10;

/** Some rules can go round for ever. */
export const LAST_ROUND = 200;

/** 0 is A, and so on clockwise. */
export type Seat = number;

export interface Bid {
  readonly count: number;
  readonly face: Face;
}

export interface BidMove extends Bid {
  readonly kind: 'bid';
  /** Hidden dice to show; the rest of the cup is rolled again. */
  readonly show?: Hand;
}

export type Call = 'liar' | 'exact';

export type Move = BidMove | { readonly kind: Call } | { readonly kind: 'token'; readonly target: Seat };

export interface Played {
  readonly seat: Seat;
  readonly move: Move;
  /** The dice that a token uncovered. */
  readonly lifted?: Hand;
}

/** Everything that anyone in the room can see. What is legal depends on this alone. */
export interface Table {
  readonly rules: Rules;
  readonly round: number;
  readonly phase: 'rolling' | 'bidding' | 'over';
  readonly dice: readonly number[];
  readonly inPlay: number;
  readonly tokens: readonly number[];
  /** Each seat's dice that lie open: shown by the leader or with a reroll, or lifted by a token. */
  readonly shown: readonly Hand[];
  readonly palifico: boolean;
  readonly hadPalifico: readonly boolean[];
  /** 0 for a seat that is still playing. */
  readonly places: readonly number[];
  /** Before the roll, the opener. It means nothing once the game is over. */
  readonly turn: Seat;
  readonly bid: Bid | null;
  /** It means nothing while there is no bid. */
  readonly bidder: Seat;
  readonly moves: readonly Played[];
}

export function wildOf({ rules, palifico }: Pick<Table, 'rules' | 'palifico'>): Wild {
  return palifico ? null : wildFace(rules);
}

export const hiddenCount = (table: Table, seat: Seat): number => table.dice[seat] - table.shown[seat].length;

const LIFTS = { all: Infinity, one: 1, two: 2, three: 3 };

/** How many of a seat's hidden dice a token would uncover. */
export const liftedCount = (table: Table, target: Seat): number =>
  Math.min(LIFTS[table.rules.tokenLifts], hiddenCount(table, target));

export const isSeat = (table: Table, seat: number): boolean =>
  Number.isInteger(seat) && seat >= 0 && seat < table.dice.length;

/** The first seat clockwise that has dice, `from` included. */
export function firstWithDice(dice: readonly number[], from: Seat): Seat {
  let seat = from === dice.length ? 0 : from;
  while (dice[seat] === 0) seat = seat + 1 === dice.length ? 0 : seat + 1;
  return seat;
}

export const seatAfter = (table: Table, seat: Seat): Seat => firstWithDice(table.dice, seat + 1);

export function countSeatsWithDice(dice: readonly number[]): number {
  let seats = 0;
  for (let seat = 0; seat < dice.length; seat++) if (dice[seat] > 0) seats++;
  return seats;
}

const NOTHING_SHOWN = Array.from({ length: MAX_SEATS + 1 }, (_, seats) =>
  new Array<Hand>(seats).fill(NO_DICE),
);
export const nothingShown = (seats: number): readonly Hand[] => NOTHING_SHOWN[seats];

export function firstTable(rules: Rules, dice: readonly number[], opener: Seat, round: number): Table {
  const lastPlace = countSeatsWithDice(dice) + 1;
  return {
    rules,
    round,
    phase: 'rolling',
    dice,
    inPlay: dice.reduce((sum, count) => sum + count, 0),
    tokens: dice.map(() => rules.tokens),
    shown: nothingShown(dice.length),
    palifico: false,
    hadPalifico: dice.map(() => false),
    places: dice.map((count) => (count === 0 ? lastPlace : 0)),
    turn: opener,
    bid: null,
    bidder: opener,
    moves: [],
  };
}
