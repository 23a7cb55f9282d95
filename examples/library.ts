// The engine, the odds, the bots and the lab, from a strict TypeScript program.
import { BOTS, playOut, type Bot } from 'liars-dice/bots';
import { legalMoves, LIAR, newGame, play, presetRules, roll, seededRandom, viewOf } from 'liars-dice/engine';
import type { Game, Result } from 'liars-dice/engine';
import { hostOf, planExperiment, playGames, reportOf } from 'liars-dice/lab';
import { makeRecord } from 'liars-dice/notation';
import { oddsOf } from 'liars-dice/odds';

/** A refusal is a value that names its rule. */
function gameOf(result: Result<string>): Game {
  if (!result.ok) throw new Error(result.rule);
  return result.game;
}

// Rolls are the engine's input. Under stars, 6 is the star.
const start = gameOf(newGame(presetRules('stars'), { seats: 2 }));
const rolled = gameOf(
  roll(start, [
    [1, 4, 4, 4, 6],
    [2, 2, 3, 5, 5],
  ]),
);
const bid = { kind: 'bid', count: 3, face: 4 } as const;
const game = gameOf(play(rolled, 0, bid));
console.log(`To Bo, three 4s is ${(100 * oddsOf(viewOf(game, 1), bid).atLeast).toFixed(1)}% true.`);

// A bot is a view in, and a distribution over moves out.
const doubter: Bot = (view) => {
  const { table } = view;
  const doubts = table.bid !== null && oddsOf(view, table.bid).atLeast < 0.5;
  return [{ move: doubts ? LIAR : legalMoves(table)[0], chance: 1 }];
};
const finished = playOut(game, [BOTS.hard, doubter], seededRandom('dice'), seededRandom('bots'));
console.log(makeRecord({ game: finished, names: ['Ana', 'Bo'], headers: [] }));

const plan = planExperiment({
  rules: 'correct',
  vs: ['tokens'],
  players: 3,
  games: 300,
  skillGames: 0,
  seed: '1',
});
if (!plan.ok) throw new Error(plan.error);
const report = reportOf(plan.value, await playGames(plan.value, hostOf(BOTS)));
for (const { rules, leaderWins } of report.variants)
  console.log(`Under ${rules}, the leader at halfway wins ${leaderWins?.mean?.toFixed(2)} of the games.`);
