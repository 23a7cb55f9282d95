import type { Options } from './options.ts';
import type { Seat } from './table.ts';

// Who is ahead. The leader has the most dice, or under `goal=shed` the fewest.

const standing = (rules: Options, dice: number) => (rules.goal === 'shed' ? -dice : dice);

/** The seat that is ahead of every other, if one is. */
export function soleLeader(rules: Options, dice: readonly number[]): Seat | null {
  let leader = 0;
  let tied = false;
  for (let seat = 1; seat < dice.length; seat++) {
    if (dice[seat] === dice[leader]) tied = true;
    else if (standing(rules, dice[seat]) > standing(rules, dice[leader])) [leader, tied] = [seat, false];
  }
  return tied ? null : leader;
}

export const isBehind = (rules: Options, dice: readonly number[], seat: Seat): boolean =>
  dice.some((other) => standing(rules, other) > standing(rules, dice[seat]));

/** Of the seats with dice, the leader or the last. A tie goes to the first clockwise, `from` included. */
export function seatAtEnd(rules: Options, dice: readonly number[], end: 'leader' | 'last', from: Seat): Seat {
  const score = (seat: Seat) =>
    dice[seat] === 0 ? -Infinity : standing(rules, dice[seat]) * (end === 'leader' ? 1 : -1);
  let best = from;
  for (let step = 1; step < dice.length; step++) {
    const seat = (from + step) % dice.length;
    if (score(seat) > score(best)) best = seat;
  }
  return best;
}
