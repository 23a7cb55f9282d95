import {
  joinHands,
  NO_DICE,
  shownAtRoll,
  unseenDice,
  withoutDice,
  type Game,
  type Hand,
  type Played,
  type Round,
  type Rules,
  type Table,
} from '../engine/index.ts';
import { makeHand, makeMove, makeSeat } from './moves.ts';
import { RECORD_VERSION, type GameRecord } from './record.ts';
import { makeRules } from './rules.ts';
import { cleanText } from './text.ts';

/** The canonical text of a record. For one seat's view of a game, hand it `gameAsSeen(view)`. */
export function makeRecord({ game, names, headers }: GameRecord): string {
  const { rules, dice } = game.table;
  const head = [
    `ldn ${RECORD_VERSION}`,
    `rules ${makeRules(rules)}`,
    ...dice.map((_, seat) => `seat ${makeSeat(seat)} ${cleanText(names.at(seat) ?? '') || makeSeat(seat)}`),
    ...headers.map(({ word, value }) => cleanText(`${word} ${value}`.replaceAll('#', ''))),
  ];
  const rounds = roundsOf(game).map(makeRound);
  return [...head, ...(rounds.length > 0 ? ['', ...rounds] : []), ''].join('\n');
}

/** A round as it was rolled and played. */
export interface RolledRound {
  readonly table: Table;
  readonly moves: readonly Played[];
  /** For each seat, its first roll and then each reroll. */
  readonly rolls: readonly (readonly Hand[])[];
  /** Null while the round is under way. */
  readonly ending: Round | null;
}

export function roundsOf(game: Game): RolledRound[] {
  const discards = game.discards.map((own) => [...own]);
  const rolled = (table: Table, moves: readonly Played[], hands: readonly Hand[], ending: Round | null) => {
    const rolls = hands.map((hand, seat) => rollsOf(hand, keptOf(table, seat), discards[seat]));
    return { table, moves, rolls, ending };
  };
  const rounds = game.past.map((round) => rolled(round.table, round.moves, round.hands, round));
  const { table, cups } = game;
  if (table.phase !== 'bidding') return rounds;
  const hands = cups.map((cup, seat) => joinHands(table.shown[seat], cup));
  return [...rounds, rolled(table, table.moves, hands, null)];
}

/** For each of a seat's rerolls, the dice of the roll before it that stayed, lying open. */
function keptOf(table: Table, own: number): Hand[] {
  const kept: Hand[] = [];
  let open = shownAtRoll(table, own);
  for (const { seat, move, lifted = NO_DICE } of table.moves) {
    if (move.kind === 'token' && move.target === own) open = joinHands(open, lifted);
    if (move.kind !== 'bid' || seat !== own || !move.show) continue;
    kept.push(joinHands(open, move.show));
    open = NO_DICE;
  }
  return kept;
}

/** Works back from the hand as it ended. It takes this round's discards off the front of `discards`. */
function rollsOf(hand: Hand, shows: readonly Hand[], discards: Hand[]): Hand[] {
  let rest = hand;
  const earlier = shows.map((show) => {
    rest = withoutDice(rest, show) ?? NO_DICE;
    return joinHands(show, discards.shift() ?? unseenDice(rest.length));
  });
  return [...earlier, rest];
}

function makeRound({ table, moves, rolls, ending }: RolledRound): string {
  const { rules } = table;
  const rerolls = rolls.map(() => 0);
  const played = moves.map(({ seat, move, lifted }) => {
    const lifts = lifted && rules.tokenLifts !== 'all' ? ` lifts ${makeHand(rules, lifted)}` : '';
    const roll =
      move.kind === 'bid' && move.show ? ` roll ${makeHand(rules, rolls[seat][++rerolls[seat]])}` : '';
    return ` ${makeSeat(seat)} ${makeMove(rules, move)}${roll}${lifts}`;
  });
  const hands = rolls.map(([first], seat) => makeRoll(rules, first, shownAtRoll(table, seat))).join(' ');
  return `${table.round}. ${hands} |${played.join('')}${ending ? ` | ${makeResult(ending)}` : ''}`;
}

/** Dice that a leader had to show come first, in brackets. */
function makeRoll(rules: Rules, hand: Hand, shown: Hand): string {
  if (shown.length === 0) return makeHand(rules, hand);
  const rest = withoutDice(hand, shown) ?? NO_DICE;
  return `(${makeHand(rules, shown)})${rest.length > 0 ? makeHand(rules, rest) : ''}`;
}

export function makeResult({ table, after, found }: Round): string {
  const changes = table.dice.flatMap((before, seat) => {
    const change = after.dice[seat] - before;
    return change === 0 ? [] : [`${makeSeat(seat)}${change > 0 ? '+' : ''}${change}`];
  });
  return [`found ${found}`, ...changes].join(' ');
}
