import {
  newGame,
  play,
  roll,
  shownAtRoll,
  UNSEEN,
  viewOf,
  withoutDice,
  type Game,
  type Given,
  type Hand,
  type Move,
  type Result,
  type Round,
  type Seat,
  type SeatView,
} from '../../game/engine/index.ts';
import { roundsOf } from '../../game/notation/index.ts';

/** One move of a game, and all that it takes to get there again. */
export interface Spot {
  /** The game just before the move. */
  readonly game: Game;
  readonly seat: Seat;
  readonly move: Move;
  readonly given: Given;
  /** The round's first roll, with any dice that the leader showed first. */
  readonly hands: readonly Hand[];
  /** The showdown that tested the move, if it was a call or the bid that was called. */
  readonly showdown: Round | null;
}

function gameFrom(result: Result<string>): Game {
  if (!result.ok) throw new Error(`The game breaks the rule ${result.rule}.`);
  return result.game;
}

/** Plays a game again from its first roll. */
export function spotsOf(whole: Game): Spot[] {
  const rounds = roundsOf(whole);
  if (rounds.length === 0 || rounds[0].moves.length === 0) return [];
  const { rules, dice, round } = rounds[0].table;
  let game = gameFrom(newGame(rules, { seats: dice, opener: rounds[0].moves[0].seat, round }));

  return rounds.flatMap(({ table, moves, rolls, ending }) => {
    const hands = rolls.map(([first], seat) => {
      const shown = shownAtRoll(table, seat);
      return shown.concat(withoutDice(first, shown) ?? []);
    });
    game = gameFrom(roll(game, hands));
    const rerolls = rolls.map((own) => own.slice(1));
    const lastBid = moves.findLastIndex(({ move }) => move.kind === 'bid');
    return moves.map(({ seat, move, lifted }, at) => {
      const calls = ending !== null && at === moves.length - 1;
      const rolled = move.kind === 'bid' && move.show ? rerolls[seat].shift() : undefined;
      const given = { rolled, lifted, found: calls ? ending.found : undefined };
      const spot = { game, seat, move, given, hands, showdown: calls || at === lastBid ? ending : null };
      game = gameFrom(play(game, seat, move, given));
      return spot;
    });
  });
}

/** What the mover saw, or null where the record does not say what it held. */
export const viewAt = ({ game, seat }: Spot): SeatView | null =>
  game.cups[seat].includes(UNSEEN) ? null : viewOf(game, seat);
