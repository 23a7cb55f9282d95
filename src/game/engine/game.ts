import { afterBid, afterRoll, afterToken, append } from './bidding.ts';
import {
  countMatches,
  countUnseen,
  isFace,
  joinHands,
  sortHand,
  UNSEEN,
  withoutDice,
  type Hand,
} from './dice.ts';
import { soleLeader } from './lead.ts';
import { refusalOf, type Refusal } from './legal.ts';
import { afterCall, type OpenGame } from './round.ts';
import type { Rules } from './rules.ts';
import {
  countSeatsWithDice,
  firstTable,
  LAST_ROUND,
  liftedCount,
  MAX_SEATS,
  MIN_SEATS,
  nothingShown,
  wildOf,
  type BidMove,
  type Call,
  type Move,
  type Seat,
} from './table.ts';

/** The public table, and the secrets. Nothing but a referee or a record should hold one. */
export interface Game extends OpenGame {
  /** Each seat's hidden dice. */
  readonly cups: readonly Hand[];
  /** For each seat, the dice that each of its rerolls threw away. No showdown reveals them. */
  readonly discards: readonly (readonly Hand[])[];
}

export type Result<Rule> =
  { readonly ok: true; readonly game: Game } | { readonly ok: false; readonly rule: Rule };

const refuse = <Rule>(rule: Rule) => ({ ok: false, rule }) as const;

export interface Start {
  /** A number of seats with full cups, or each seat's count of dice. */
  readonly seats: number | readonly number[];
  readonly opener?: Seat;
  readonly round?: number;
}

export type StartRefusal = 'seats' | 'too-few-with-dice' | 'dice' | 'out-under-shed' | 'opener' | 'round';

const between = (n: number, low: number, high: number) => Number.isInteger(n) && n >= low && n <= high;

/** A game that waits for its first roll. */
export function newGame(rules: Rules, { seats, opener, round = 1 }: Start): Result<StartRefusal> {
  if (!between(typeof seats === 'number' ? seats : seats.length, MIN_SEATS, MAX_SEATS))
    return refuse('seats');
  const dice = typeof seats === 'number' ? new Array<number>(seats).fill(rules.dice) : seats.slice();
  if (!dice.every((count) => between(count, 0, rules.dice))) return refuse('dice');
  if (rules.goal === 'shed' && dice.includes(0)) return refuse('out-under-shed');
  if (countSeatsWithDice(dice) < MIN_SEATS) return refuse('too-few-with-dice');
  const first = opener ?? dice.findIndex((count) => count > 0);
  if (!between(first, 0, dice.length - 1) || dice[first] === 0) return refuse('opener');
  if (!between(round, 1, LAST_ROUND)) return refuse('round');
  const table = firstTable(rules, dice, first, round);
  return {
    ok: true,
    game: { table, past: [], cups: nothingShown(dice.length), discards: dice.map(() => []) },
  };
}

export type RollRefusal = 'game-over' | 'round-under-way' | 'hand-count' | 'hand-size' | 'no-such-face';

/**
 * Starts the next round with these hands, one for each seat. Hand them in as they fell: under
 * `leaderShows` the leader's first dice are the ones shown.
 */
export function roll(game: Game, hands: readonly Hand[]): Result<RollRefusal> {
  const { table } = game;
  if (table.phase !== 'rolling') return refuse(table.phase === 'over' ? 'game-over' : 'round-under-way');
  if (hands.length !== table.dice.length) return refuse('hand-count');
  const cups = new Array<Hand>(hands.length);
  for (let seat = 0; seat < hands.length; seat++) {
    if (hands[seat].length !== table.dice[seat]) return refuse('hand-size');
    if (!areDice(table.rules, hands[seat])) return refuse('no-such-face');
    cups[seat] = sortHand(hands[seat]);
  }
  const { leaderShows } = table.rules;
  const leader = leaderShows > 0 ? soleLeader(table.rules, table.dice) : null;
  let { shown } = table;
  if (leader !== null) {
    shown = shown.with(leader, sortHand(hands[leader].slice(0, leaderShows)));
    cups[leader] = sortHand(hands[leader].slice(leaderShows));
  }
  return {
    ok: true,
    game: { table: afterRoll(table, shown), past: game.past, cups, discards: game.discards },
  };
}

function areDice(rules: Rules, hand: Hand): boolean {
  for (let i = 0; i < hand.length; i++) if (hand[i] !== UNSEEN && !isFace(rules, hand[i])) return false;
  return true;
}

/** What a move needs from outside the game. */
export interface Given {
  /** With a reroll, the dice as they fell. */
  readonly rolled?: Hand;
  /** With a token that lifts only some of a cup, the dice that chance picked. */
  readonly lifted?: Hand;
  /** With a call, how many dice counted. Needed only where some were not seen; checked where given. */
  readonly found?: number;
}

/** The game after a move, or the rule that the move breaks. The game handed in never changes. */
export function play(game: Game, seat: Seat, move: Move, given?: Given): Result<Refusal> {
  const { table, past, cups, discards } = game;
  const rule = refusalOf(table, seat, move);
  if (rule) return refuse(rule);
  switch (move.kind) {
    case 'bid':
      if (move.show) return reroll(game, seat, move, move.show, given?.rolled);
      return { ok: true, game: { table: afterBid(table, seat, move), past, cups, discards } };
    case 'token':
      return lift(game, seat, move.target, given?.lifted);
    default:
      return call(game, seat, move.kind, given?.found);
  }
}

function lift(game: Game, seat: Seat, target: Seat, picked = game.cups[target]): Result<Refusal> {
  const { table, past, cups, discards } = game;
  const fits = picked.length === liftedCount(table, target) && areDice(table.rules, picked);
  const rest = fits ? withoutDice(cups[target], picked) : null;
  if (!rest) return refuse('wrong-lift');
  const lifted = afterToken(table, seat, target, sortHand(picked));
  return { ok: true, game: { table: lifted, past, cups: cups.with(target, rest), discards } };
}

function reroll(game: Game, seat: Seat, move: BidMove, show: Hand, rolled?: Hand): Result<Refusal> {
  const thrown = withoutDice(game.cups[seat], show);
  if (!thrown) return refuse('dice-not-held');
  if (rolled?.length !== thrown.length) return refuse('wrong-roll');
  if (!areDice(game.table.rules, rolled)) return refuse('no-such-face');
  return {
    ok: true,
    game: {
      table: afterBid(game.table, seat, move),
      past: game.past,
      cups: game.cups.with(seat, sortHand(rolled)),
      discards: game.discards.with(seat, append(game.discards[seat], thrown)),
    },
  };
}

/** The least and the most that a call on the standing bid could find, given the dice that were seen. */
export function foundRange({ table, cups }: Game): { least: number; most: number } {
  const wild = wildOf(table);
  const face = table.bid?.face ?? UNSEEN;
  let seen = 0;
  let unseen = 0;
  for (let seat = 0; seat < cups.length; seat++) {
    seen += countMatches(cups[seat], face, wild);
    unseen += countUnseen(cups[seat]);
    if (table.shown[seat].length === 0) continue;
    seen += countMatches(table.shown[seat], face, wild);
    unseen += countUnseen(table.shown[seat]);
  }
  return { least: seen, most: seen + unseen };
}

function call(game: Game, seat: Seat, kind: Call, given?: number): Result<Refusal> {
  const { least, most } = foundRange(game);
  if (given === undefined && least < most) return refuse('found-needed');
  const found = given ?? least;
  if (!between(found, least, most)) return refuse('found-impossible');
  const { shown } = game.table;
  const empty = nothingShown(shown.length);
  const hands = shown === empty ? game.cups : game.cups.map((cup, owner) => joinHands(shown[owner], cup));
  const { table, past } = afterCall(game, seat, kind, hands, found);
  return { ok: true, game: { table, past, cups: empty, discards: game.discards } };
}
