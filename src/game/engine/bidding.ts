import { joinHands, sortHand, type Hand } from './dice.ts';
import { seatAfter, type BidMove, type Played, type Seat, type Table } from './table.ts';

// The steps within a round, on the public table alone. They trust that the move is legal.

/** `shown` differs from the table's only under `leaderShows`. */
export function afterRoll(table: Table, shown = table.shown): Table {
  return underWay(table, table.tokens, shown, table.turn, null, table.bidder, table.moves);
}

export function afterBid(table: Table, seat: Seat, { count, face, show }: BidMove): Table {
  const move: BidMove = show
    ? { kind: 'bid', count, face, show: sortHand(show) }
    : { kind: 'bid', count, face };
  const shown = move.show ? layOpen(table, seat, move.show) : table.shown;
  const moves = withMove(table, { seat, move });
  return underWay(table, table.tokens, shown, seatAfter(table, seat), { count, face }, seat, moves);
}

export function afterToken(table: Table, seat: Seat, target: Seat, lifted: Hand): Table {
  const tokens = table.tokens.with(seat, table.tokens[seat] - 1);
  const moves = withMove(table, { seat, move: { kind: 'token', target }, lifted });
  return underWay(table, tokens, layOpen(table, target, lifted), seat, table.bid, table.bidder, moves);
}

/** Field by field, since a spread here makes play several times slower on Node 20. */
function underWay(
  { rules, round, dice, inPlay, palifico, hadPalifico, places }: Table,
  tokens: Table['tokens'],
  shown: Table['shown'],
  turn: Seat,
  bid: Table['bid'],
  bidder: Seat,
  moves: Table['moves'],
): Table {
  const phase = 'bidding';
  return {
    rules,
    round,
    phase,
    dice,
    inPlay,
    tokens,
    shown,
    palifico,
    hadPalifico,
    places,
    turn,
    bid,
    bidder,
    moves,
  };
}

const layOpen = (table: Table, seat: Seat, dice: Hand) =>
  table.shown.with(seat, joinHands(table.shown[seat], dice));

export const withMove = (table: Table, played: Played): readonly Played[] => append(table.moves, played);

/** Faster than a spread, which leaves room to grow. */
export function append<Item>(items: readonly Item[], item: Item): Item[] {
  const longer = new Array<Item>(items.length + 1);
  for (let i = 0; i < items.length; i++) longer[i] = items[i];
  longer[items.length] = item;
  return longer;
}
