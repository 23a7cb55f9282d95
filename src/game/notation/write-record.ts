import {
  joinHands,
  NO_DICE,
  unseenDice,
  withoutDice,
  type Game,
  type Hand,
  type Played,
  type Round,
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
    const rolls = hands.map((hand, seat) => rollsOf(hand, showsOf(moves, seat), discards[seat]));
    return { table, moves, rolls, ending };
  };
  const rounds = game.past.map((round) => rolled(round.table, round.moves, round.hands, round));
  const { table, cups } = game;
  if (table.phase !== 'bidding') return rounds;
  const hands = cups.map((cup, seat) => joinHands(table.shown[seat], cup));
  return [...rounds, rolled(table, table.moves, hands, null)];
}

const showsOf = (moves: readonly Played[], own: number) =>
  moves.flatMap(({ seat, move }) => (seat === own && move.kind === 'bid' && move.show ? [move.show] : []));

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
  const played = moves.map(({ seat, move }) => {
    const roll =
      move.kind === 'bid' && move.show ? ` roll ${makeHand(rules, rolls[seat][++rerolls[seat]])}` : '';
    return ` ${makeSeat(seat)} ${makeMove(rules, move)}${roll}`;
  });
  const hands = rolls.map(([first]) => makeHand(rules, first)).join(' ');
  return `${table.round}. ${hands} |${played.join('')}${ending ? ` | ${makeResult(ending)}` : ''}`;
}

export function makeResult({ table, after, found }: Round): string {
  const changes = table.dice.flatMap((before, seat) => {
    const change = after.dice[seat] - before;
    return change === 0 ? [] : [`${makeSeat(seat)}${change > 0 ? '+' : ''}${change}`];
  });
  return [`found ${found}`, ...changes].join(' ');
}
