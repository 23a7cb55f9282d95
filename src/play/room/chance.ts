import { hiddenCount, liftedCount } from '../../game/engine/index.ts';
import type { Game, Given, Played, Table } from '../../game/engine/index.ts';
import { pickDice, type Dealer, type Shuffle } from '../../game/random/index.ts';

// Every draw that a game makes on its dealer. Play and the check of a record share them.

export const dealHands = (dealer: Dealer, shuffle: Shuffle, { dice, round, rules }: Table): number[][] =>
  dice.map((count, seat) => dealer.roll(shuffle, { round, seat, reroll: 0, lift: 0 }, count, rules.sides));

/** What chance gives a legal move. */
export function chanceFor(
  dealer: Dealer,
  shuffle: Shuffle,
  { table, cups }: Game,
  { seat, move }: Played,
): Given {
  const { round, rules, moves, shown } = table;
  if (move.kind === 'bid' && move.show) {
    const earlier = moves.filter((past) => past.seat === seat && past.move.kind === 'bid' && past.move.show);
    const which = { round, seat, reroll: earlier.length + 1, lift: 0 };
    return { rolled: dealer.roll(shuffle, which, hiddenCount(table, seat) - move.show.length, rules.sides) };
  }
  if (move.kind !== 'token' || rules.tokenLifts === 'all') return {};
  const { target } = move;
  const below = (left: number, picked: number) =>
    dealer.roll(
      shuffle,
      { round, seat: target, reroll: 0, lift: shown[target].length + picked + 1 },
      1,
      left,
    )[0] - 1;
  return { lifted: pickDice(cups[target], liftedCount(table, target), below) };
}
