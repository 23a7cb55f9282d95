import { append, withMove } from './bidding.ts';
import { NO_DICE, withoutDice, type Hand } from './dice.ts';
import { settle, type Challenge } from './showdown.ts';
import type { Call, Played, Seat, Table } from './table.ts';

/** A finished round, as it was shown to everyone. */
export interface Round extends Challenge {
  /** The table as the call found it. */
  readonly table: Table;
  /** The round's moves, the call included. */
  readonly moves: readonly Played[];
  /** Every seat's dice when the cups lifted, shown ones included. */
  readonly hands: readonly Hand[];
  readonly found: number;
  /** The table that the showdown left. */
  readonly after: Table;
}

/** What everyone knows of a game. */
export interface OpenGame {
  readonly table: Table;
  readonly past: readonly Round[];
}

/** Ends the round with a call that is known to be legal. */
export function afterCall(
  { table, past }: OpenGame,
  caller: Seat,
  call: Call,
  hands: readonly Hand[],
  found: number,
): OpenGame {
  const { bid, bidder } = table;
  if (!bid) throw new Error('A call needs a bid.');
  const after = settle(table, { call, caller, bidder, bid }, found);
  const moves = withMove(table, { seat: caller, move: { kind: call } });
  return {
    table: after,
    past: append(past, { call, caller, bidder, bid, table, moves, hands, found, after }),
  };
}

/** The dice of a seat that lay open before the round's first move. */
export function shownAtRoll({ shown, moves }: Table, own: Seat): Hand {
  const later = moves.flatMap(({ seat, move, lifted }) =>
    move.kind === 'bid' && seat === own
      ? (move.show ?? [])
      : move.kind === 'token' && move.target === own
        ? (lifted ?? [])
        : [],
  );
  return withoutDice(shown[own], later) ?? NO_DICE;
}
