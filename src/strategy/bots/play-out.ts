import {
  callersOutOfTurn,
  hiddenCount,
  liftedCount,
  play,
  roll,
  viewOf,
  type Game,
  type Given,
  type Move,
  type Seat,
} from '../../game/engine/index.ts';
import { pickDice, randomBelow, rollDice, type Random } from '../../game/random/index.ts';
import { chooseMove, type Bot } from './policy.ts';

/** Plays a game to its end with a bot in each seat. The dice and the bots draw on separate streams. */
export function playOut(start: Game, bots: readonly Bot[], dice: Random, thought: Random): Game {
  let game = start;
  while (game.table.phase !== 'over') game = playStep(game, bots, dice, thought);
  return game;
}

/** One roll, or one move. */
export function playStep(game: Game, bots: readonly Bot[], dice: Random, thought: Random): Game {
  const { table } = game;
  if (table.phase === 'rolling') {
    const hands = table.dice.map((count) => rollDice(dice, count, table.rules.sides));
    const rolled = roll(game, hands);
    if (!rolled.ok) throw new Error(`A roll was refused: ${rolled.rule}.`);
    return rolled.game;
  }
  for (const seat of callersOutOfTurn(table)) {
    const call = chooseMove(bots[seat], viewOf(game, seat), thought);
    if (call) return playMove(game, seat, call, dice);
  }
  const move = chooseMove(bots[table.turn], viewOf(game, table.turn), thought);
  if (!move) throw new Error('A bot passed on its own turn.');
  return playMove(game, table.turn, move, dice);
}

function playMove(game: Game, seat: Seat, move: Move, dice: Random): Game {
  const played = play(game, seat, move, chanceFor(game, seat, move, dice));
  if (!played.ok) throw new Error(`A bot's move was refused: ${played.rule}.`);
  return played.game;
}

function chanceFor({ table, cups }: Game, seat: Seat, move: Move, dice: Random): Given | undefined {
  if (move.kind === 'bid' && move.show)
    return { rolled: rollDice(dice, hiddenCount(table, seat) - move.show.length, table.rules.sides) };
  if (move.kind !== 'token' || table.rules.tokenLifts === 'all') return undefined;
  return {
    lifted: pickDice(cups[move.target], liftedCount(table, move.target), (left) => randomBelow(dice, left)),
  };
}
