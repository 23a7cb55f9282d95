import {
  callersOutOfTurn,
  hiddenCount,
  liftedCount,
  newGame,
  play,
  roll,
  viewOf,
  type Game,
  type Given,
  type Move,
  type Result,
  type Rules,
  type Seat,
} from '../../game/engine/index.ts';
import { pickDice, randomBelow, rollDice, seededRandom, type Random } from '../../game/random/index.ts';
import { BOTS, chooseMove, type Bot, type Choice } from '../../strategy/bots/index.ts';
import type { Program } from './program.ts';

export type Player = Bot | Program;

export interface Bout {
  readonly game: Game;
  /** For each seat, why it forfeited, or null. From then on `odds` played for it. */
  readonly forfeits: readonly (string | null)[];
}

export interface Deal {
  readonly rules: Rules;
  readonly opener: Seat;
  /** Games with one deal give a seat the same dice in each round, as far as it still has them. */
  readonly dice: string;
  readonly thought: Random;
}

/** Plays one game among built-in bots and programs. */
export async function playBout(
  players: readonly Player[],
  { rules, opener, dice, thought }: Deal,
): Promise<Bout> {
  const forfeits = players.map((): string | null => null);

  async function choose(game: Game, seat: Seat): Promise<Choice> {
    const player = forfeits[seat] === null ? players[seat] : BOTS.odds;
    const view = viewOf(game, seat);
    if (typeof player === 'function') return chooseMove(player, view, thought);
    return player.ask(view).catch((error: unknown) => {
      forfeits[seat] = (error as Error).message;
      return choose(game, seat);
    });
  }

  let game = legal(newGame(rules, { seats: players.length, opener }));
  while (game.table.phase !== 'over') {
    const random = seededRandom(dice, game.table.round);
    const hands = game.table.dice.map((held) => rollDice(random, rules.dice, rules.sides).slice(0, held));
    for (game = legal(roll(game, hands)); game.table.phase === 'bidding';) {
      for (const seat of [...callersOutOfTurn(game.table), game.table.turn]) {
        const move = await choose(game, seat);
        if (!move) continue;
        game = legal(play(game, seat, move, chanceFor(game, seat, move, random)));
        break;
      }
    }
  }
  return { game, forfeits };
}

function legal(result: Result<string>): Game {
  if (!result.ok) throw new Error(`The engine refused a step of a game: ${result.rule}.`);
  return result.game;
}

function chanceFor({ table, cups }: Game, seat: Seat, move: Move, random: Random): Given {
  if (move.kind === 'bid' && move.show)
    return { rolled: rollDice(random, hiddenCount(table, seat) - move.show.length, table.rules.sides) };
  if (move.kind !== 'token') return {};
  const below = (left: number) => randomBelow(random, left);
  return { lifted: pickDice(cups[move.target], liftedCount(table, move.target), below) };
}
