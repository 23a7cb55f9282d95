import { viewOf, type Game, type Move, type SeatView, type Table } from '../../../game/engine/index.ts';
import { seededRandom } from '../../../game/random/index.ts';
import { winChances } from '../../bots/index.ts';
import { isSameMove, search } from '../advice.ts';
import { SHARPNESS } from '../fitted.ts';
import { spotsOf } from '../spots.ts';
import {
  familyOf,
  footingOf,
  rescale,
  sharpen,
  sizeOf,
  standingsOf,
  temper,
  type Sharpness,
} from '../worth.ts';
import { gamesOf, winOf } from './crowd.ts';

const GAMES = { medium: 2400, hard: 700, master: 70 };

/** The share of decisions that is weighed. */
const WEIGHED = { duel: 0.06, crowd: 0.006 };

const twentieths = (from: number, to: number) =>
  Array.from({ length: Math.round(20 * (to - from)) + 1 }, (_, step) => (20 * from + step) / 20);

/** With less of the edge kept, bids that differ would be graded alike. */
const SHARES = twentieths(0.2, 1);
const POWERS = twentieths(0.5, 2.5);

/** Sums the error of each candidate, apart for each name, and tells which erred least. */
function contest(candidates: readonly number[]) {
  const errors = new Map<string, number[]>();
  return {
    add(name: string, errorOf: (candidate: number) => number): void {
      const sums = errors.get(name);
      errors.set(
        name,
        candidates.map((candidate, at) => (sums?.[at] ?? 0) + errorOf(candidate)),
      );
    },
    winners(prefix = '') {
      const best = (sums?: number[]) => (sums ? candidates[sums.indexOf(Math.min(...sums))] : 1);
      return { duel: best(errors.get(`${prefix}duel`)), crowd: best(errors.get(`${prefix}crowd`)) };
    },
  };
}

type Contest = ReturnType<typeof contest>;

interface Turn {
  readonly view: SeatView;
  readonly move: Move;
  /** The table after its round. */
  readonly after: Table;
}

/** The constants of `fitted.ts`. */
export function fit(seed: string, scale: number) {
  const [shares, powers] = [contest(SHARES), contest(POWERS)];
  const random = seededRandom(seed);
  const turns: Turn[] = [];
  for (const { game } of gamesOf(seed, scale, GAMES)) {
    tryPowers(powers, game);
    for (const { game: then, seat, move } of spotsOf(game))
      if (random() < WEIGHED[sizeOf(then.table)])
        turns.push({ view: viewOf(then, seat), move, after: game.past[then.past.length].after });
  }
  const sharpness = Object.fromEntries(
    Object.keys(SHARPNESS).map((family) => [family, powers.winners(family)]),
  );
  for (const turn of turns) tryShares(shares, turn, sharpness);
  return { EDGE_KEPT: shares.winners(), SHARPNESS: sharpness };
}

/** A power is judged by the chance that it gave the winner at the start of each round. */
function tryPowers(powers: Contest, game: Game): void {
  for (const { table } of game.past) {
    const chances = winChances(table);
    powers.add(familyOf(table.rules) + sizeOf(table), (power) =>
      sharpen(chances, power).reduce(
        (sum, chance, seat) => (chance > 0 ? sum - winOf(game, seat) * Math.log(chance) : sum),
        0,
      ),
    );
  }
}

/** A share is judged by how well a move's value then foretells the standing after its round. */
function tryShares(shares: Contest, { view, move, after }: Turn, sharpness: Sharpness): void {
  const values = rescale(view, search(view, move), sharpness);
  const value = values.find((each) => isSameMove(each.move, move))?.winChance ?? 0;
  const footing = footingOf(view, values, sharpness);
  const standing = standingsOf(after, sharpness)[view.seat];
  shares.add(sizeOf(view.table), (kept) => (temper(value, footing, kept) - standing) ** 2);
}
