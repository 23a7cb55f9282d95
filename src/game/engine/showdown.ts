import { seatAtEnd, soleLeader } from './lead.ts';
import { MAX_TOKENS } from './options.ts';
import type { Rules } from './rules.ts';
import {
  countSeatsWithDice,
  firstWithDice,
  LAST_ROUND,
  nothingShown,
  type Bid,
  type Call,
  type Played,
  type Seat,
  type Table,
} from './table.ts';

/** A call on a bid, made or imagined. */
export interface Challenge {
  readonly call: Call;
  readonly caller: Seat;
  readonly bidder: Seat;
  readonly bid: Bid;
}

export const callerIsRight = ({ call, bid }: Challenge, found: number): boolean =>
  call === 'liar' ? found < bid.count : found === bid.count;

const loserOf = (challenge: Challenge, found: number): Seat =>
  callerIsRight(challenge, found) ? challenge.bidder : challenge.caller;

/** Whether a seat loses one die more for being wrong while in the lead. */
export const paysForLead = (table: Table, challenge: Challenge, found: number, seat: Seat): boolean =>
  table.rules.leaderPenalty === 'on' &&
  seat === loserOf(challenge, found) &&
  diceChange(table.rules, challenge, found, seat) < 0 &&
  seat === soleLeader(table.rules, table.dice);

/** The dice that a seat holds once a challenge is settled. */
export function diceAfter(table: Table, challenge: Challenge, found: number, seat: Seat): number {
  const held = table.dice[seat];
  if (held === 0) return 0;
  const after =
    held +
    diceChange(table.rules, challenge, found, seat) -
    Number(paysForLead(table, challenge, found, seat));
  return after < 0 ? 0 : after > table.rules.dice ? table.rules.dice : after;
}

function diceChange(rules: Rules, challenge: Challenge, found: number, seat: Seat): number {
  const { call, caller, bidder, bid } = challenge;
  const right = callerIsRight(challenge, found);
  if (rules.goal === 'shed') return seat === (right ? caller : bidder) ? -1 : 0;
  if (found !== bid.count) {
    if (seat !== (right ? bidder : caller)) return 0;
    return call === 'liar' && rules.penalty === 'difference' ? -Math.abs(found - bid.count) : -1;
  }
  if (call === 'liar') {
    if (seat === bidder) return rules.exactBid === 'caller-gives' ? 1 : 0;
    return seat === caller || rules.exactBid === 'others-lose' ? -1 : 0;
  }
  if (rules.exactCall === 'caller-regains') return seat === caller ? 1 : 0;
  if (rules.exactCall === 'others-lose') return seat === caller ? 0 : -1;
  return seat === bidder ? -1 : 0;
}

const NO_MOVES: readonly Played[] = [];

/** The table after a showdown: ready for the next roll, or over. It needs no hands, only `found`. */
export function settle(table: Table, challenge: Challenge, found: number): Table {
  const { rules } = table;
  const dice = new Array<number>(table.dice.length);
  let inPlay = 0;
  for (let seat = 0; seat < dice.length; seat++)
    inPlay += dice[seat] = diceAfter(table, challenge, found, seat);

  const playing = countSeatsWithDice(dice);
  const over = table.round >= LAST_ROUND || (rules.goal === 'keep' ? playing === 1 : playing < dice.length);
  const opener = firstWithDice(dice, nextOpener(rules, dice, challenge, found));
  const palifico = over || playing < 3 ? null : palificoSeat(table, dice, opener);
  const turn = palifico ?? opener;
  return {
    rules,
    round: over ? table.round : table.round + 1,
    phase: over ? 'over' : 'rolling',
    dice,
    inPlay,
    tokens: rules.tokenGain === 'on' ? tokensAfter(table, dice, loserOf(challenge, found)) : table.tokens,
    shown: nothingShown(dice.length),
    palifico: palifico !== null,
    hadPalifico: palifico === null ? table.hadPalifico : table.hadPalifico.with(palifico, true),
    places: over || playing < countSeatsWithDice(table.dice) ? placesAfter(table, dice, over) : table.places,
    turn,
    bid: null,
    bidder: turn,
    moves: NO_MOVES,
  };
}

function tokensAfter(table: Table, dice: readonly number[], loser: Seat): number[] {
  return table.tokens.map((tokens, seat) => {
    const lost = table.rules.goal === 'shed' ? seat === loser : dice[seat] < table.dice[seat];
    return lost && dice[seat] > 0 ? Math.min(MAX_TOKENS, tokens + 1) : tokens;
  });
}

function nextOpener(rules: Rules, dice: readonly number[], challenge: Challenge, found: number): Seat {
  const { call, caller, bidder } = challenge;
  const right = callerIsRight(challenge, found);
  if (rules.opener === 'caller') return caller;
  if (right && call === 'exact' && rules.exactCall === 'caller-regains') return caller;
  if (rules.opener === 'leader' || rules.opener === 'last')
    return seatAtEnd(rules, dice, rules.opener, loserOf(challenge, found));
  return right === (rules.opener === 'winner') ? caller : bidder;
}

function palificoSeat(table: Table, dice: readonly number[], opener: Seat): Seat | null {
  if (table.rules.palifico === 'off') return null;
  for (let step = 0; step < dice.length; step++) {
    const seat = (opener + step) % dice.length;
    if (dice[seat] === 1 && table.dice[seat] > 1 && !table.hadPalifico[seat]) return seat;
  }
  return null;
}

function placesAfter(table: Table, dice: readonly number[], over: boolean): number[] {
  const shed = table.rules.goal === 'shed';
  return table.places.map((place, seat) => {
    if (place > 0 || (!over && dice[seat] > 0)) return place;
    let ahead = 0;
    for (const other of dice) if (shed ? other < dice[seat] : other > dice[seat]) ahead++;
    return ahead + 1;
  });
}
