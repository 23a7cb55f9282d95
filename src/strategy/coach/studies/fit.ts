import { viewOf } from '../../../game/engine/index.ts';
import { seededRandom } from '../../../game/random/index.ts';
import { moveValues, winChances } from '../../bots/index.ts';
import { isSameMove } from '../advice.ts';
import { spotsOf } from '../spots.ts';
import { footingOf, sizeOf, temper } from '../worth.ts';
import { gamesOf } from './crowd.ts';

/** Below this, bids that differ would be graded alike. */
const LEAST_KEPT = 0.2;

/** How much of the search's edge to keep, so that a move's value best foretells the standing after its round. */
export function fitEdge(seed: string, scale: number): { duel: number; crowd: number } {
  const shares = Array.from({ length: 17 }, (_, step) => Number((LEAST_KEPT + step / 20).toFixed(2)));
  const errors = { duel: shares.map(() => 0), crowd: shares.map(() => 0) };
  const random = seededRandom(seed);
  for (const { game: whole } of gamesOf(seed, scale, { medium: 150, hard: 100, master: 50 })) {
    for (const { game, seat, move } of spotsOf(whole)) {
      const size = sizeOf(game.table);
      if (random() > (size === 'duel' ? 0.6 : 0.08)) continue;
      const view = viewOf(game, seat);
      const values = moveValues(view, { also: [move] });
      const value = values.find((each) => isSameMove(each.move, move))?.winChance ?? 0;
      const footing = footingOf(view, values);
      const after = winChances(whole.past[game.past.length].after)[seat];
      shares.forEach((kept, at) => (errors[size][at] += (temper(value, footing, kept) - after) ** 2));
    }
  }
  const least = (each: number[]) => shares[each.indexOf(Math.min(...each))];
  return { duel: least(errors.duel), crowd: least(errors.crowd) };
}
