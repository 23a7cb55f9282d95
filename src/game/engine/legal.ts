import { isFace } from './dice.ts';
import { isBehind } from './lead.ts';
import { leastCount } from './raises.ts';
import {
  hiddenCount,
  isSeat,
  wildOf,
  seatAfter,
  type BidMove,
  type Move,
  type Seat,
  type Table,
} from './table.ts';

/** The rule that a move breaks. */
export type Refusal =
  | 'game-over'
  | 'not-rolled'
  | 'no-such-move'
  | 'no-such-seat'
  | 'seat-is-out'
  | 'not-your-turn'
  | 'no-such-face'
  | 'count-out-of-range'
  | 'no-wild-bids'
  | 'no-wild-opening'
  | 'not-a-raise'
  | 'palifico-keeps-face'
  | 'nothing-to-call'
  | 'no-exact-call'
  | 'no-exact-in-palifico'
  | 'own-bid'
  | 'no-token'
  | 'token-needs-behind'
  | 'token-on-self'
  | 'token-needs-leader'
  | 'cup-already-lifted'
  | 'no-reroll'
  | 'reroll-needs-both'
  | 'dice-not-held'
  | 'wrong-roll'
  | 'wrong-lift'
  | 'found-needed'
  | 'found-impossible';

/** The rule that this move would break, or null if it is legal. */
export function refusalOf(table: Table, seat: Seat, move: Move): Refusal | null {
  if (table.phase !== 'bidding') return table.phase === 'over' ? 'game-over' : 'not-rolled';
  if (seat !== table.turn) {
    if (!isSeat(table, seat)) return 'no-such-seat';
    if (table.dice[seat] === 0) return 'seat-is-out';
    if (move.kind !== 'exact' || table.rules.exactCallBy === 'turn') return 'not-your-turn';
  }
  switch (move.kind) {
    case 'bid':
      return bidRefusal(table, move);
    case 'liar':
      return table.bid ? null : 'nothing-to-call';
    case 'exact':
      return exactRefusal(table, seat);
    case 'token':
      return tokenRefusal(table, move.target);
    default:
      return 'no-such-move';
  }
}

function bidRefusal(table: Table, { count, face, show }: BidMove): Refusal | null {
  const { rules } = table;
  if (!isFace(rules, face)) return 'no-such-face';
  if (!Number.isInteger(count) || count < 1 || count > table.inPlay) return 'count-out-of-range';
  if (count < leastCount(table, face)) {
    if (face === wildOf(table) && rules.wildBids === 'never') return 'no-wild-bids';
    if (!table.bid) return 'no-wild-opening';
    return table.palifico ? 'palifico-keeps-face' : 'not-a-raise';
  }
  if (!show) return null;
  if (rules.reroll === 'off') return 'no-reroll';
  if (show.length < 1 || show.length >= hiddenCount(table, table.turn)) return 'reroll-needs-both';
  return show.every((die) => isFace(rules, die)) ? null : 'no-such-face';
}

function exactRefusal(table: Table, seat: Seat): Refusal | null {
  if (table.rules.exactCall === 'off') return 'no-exact-call';
  if (table.palifico) return 'no-exact-in-palifico';
  if (!table.bid) return 'nothing-to-call';
  return seat === table.bidder ? 'own-bid' : null;
}

function tokenRefusal(table: Table, target: Seat): Refusal | null {
  if (table.tokens[table.turn] === 0) return 'no-token';
  if (table.rules.tokenBy === 'behind' && !isBehind(table.rules, table.dice, table.turn))
    return 'token-needs-behind';
  if (!isSeat(table, target)) return 'no-such-seat';
  if (target === table.turn) return 'token-on-self';
  if (table.dice.some((dice) => dice > table.dice[target])) return 'token-needs-leader';
  return hiddenCount(table, target) === 0 ? 'cup-already-lifted' : null;
}

export const LIAR = { kind: 'liar' } as const;
export const EXACT = { kind: 'exact' } as const;

export const mayCallExact = (table: Table, seat: Seat): boolean => refusalOf(table, seat, EXACT) === null;

export const mayReroll = (table: Table): boolean =>
  table.rules.reroll === 'on' && hiddenCount(table, table.turn) > 1;

const NOBODY: readonly Seat[] = [];

/** Whom the seat on turn may spend a token on. */
export function tokenTargets(table: Table): readonly Seat[] {
  if (table.phase !== 'bidding' || table.tokens[table.turn] === 0) return NOBODY;
  return [...table.dice.keys()].filter((target) => tokenRefusal(table, target) === null);
}

/** Every legal move of a seat. A bid is listed once, without its rerolls. */
export function legalMoves(table: Table, seat: Seat = table.turn): Move[] {
  const moves: Move[] = [];
  if (table.phase === 'bidding' && seat === table.turn) {
    for (let count = 1; count <= table.inPlay; count++)
      for (let face = 1; face <= table.rules.sides; face++)
        if (count >= leastCount(table, face)) moves.push({ kind: 'bid', count, face });
    for (const target of tokenTargets(table)) moves.push({ kind: 'token', target });
    if (table.bid) moves.push(LIAR);
  }
  if (mayCallExact(table, seat)) moves.push(EXACT);
  return moves;
}

/** Clockwise, the seats that may call the bid just made although it is not their turn. */
export function callersOutOfTurn(table: Table): Seat[] {
  const seats: Seat[] = [];
  if (table.rules.exactCallBy === 'turn' || table.moves.at(-1)?.move.kind !== 'bid') return seats;
  for (let seat = seatAfter(table, table.turn); seat !== table.bidder; seat = seatAfter(table, seat))
    if (mayCallExact(table, seat)) seats.push(seat);
  return seats;
}
