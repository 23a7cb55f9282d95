import type { Move, Seat } from '../../game/engine/index.ts';
import { averageOf } from './average.ts';
import { liarOn, moveOf, numberOf, type Strategy } from './duel.ts';
import { faceOf, showdown, type Model } from './showdowns.ts';
import { findReply, FIRST_REPLY, MOVE, NEXT, type Tree } from './tree.ts';

/**
 * The tree's average play, mended where the hand alone settles a call: one that must win is always made,
 * and one that must lose never is. Neither change can help a rival, and off the paths of good play, where
 * the tree only calls, they are what keeps it from looking foolish.
 */
export function strategyOf(tree: Tree): Strategy {
  const { model, links, lanes } = tree;
  const numbers = model.hands.map(({ all }) => new Map(all.map((hand, number) => [keyOf(hand), number])));
  const chances = new Float64Array(lanes + model.bids.length + 2);
  const escapes = [0, 1].map((seat) => escapesOf(model, seat));

  return (hand, bids) => {
    const seat = bids.length % 2;
    const held = numbers[seat].get(keyOf(hand));
    if (held === undefined) throw new RangeError('The seat on turn cannot hold that hand.');
    let node = tree.root;
    let standing = model.bids.length;
    for (const bid of bids) {
      standing = numberOf(model, standing, bid);
      if (standing < 0) throw new RangeError('Those bids are not legal.');
      node &&= findReply(tree, node, standing);
    }
    const liar = liarOn(model, standing);
    if (bids.length > 0 && isSure(model, seat, held, liar, 1))
      return [{ move: moveOf(model, liar), chance: 1 }];

    const policy: { move: Move; chance: number }[] = [];
    const add = (number: number, chance: number) => {
      const lost = number >= model.bids.length && isSure(model, seat, held, number, -1);
      const move = moveOf(model, lost ? escapes[seat](standing)[held] : number);
      const same = policy.find((choice) => choice.move === move);
      if (same) same.chance += chance;
      else if (chance > 0) policy.push({ move, chance });
    };
    if (node && links[node + FIRST_REPLY]) {
      averageOf(tree, node, held, chances, 1);
      for (let reply = links[node + FIRST_REPLY], at = held; reply; reply = links[reply + NEXT], at++)
        add(links[reply + MOVE], chances[at]);
    } else add(liar, 1);
    return policy;
  };
}

/** The same for dice in any order. */
const keyOf = (hand: readonly number[]) => hand.reduce((key, face) => key + 16 ** face, 0);

/** Whether a call pays this hand `payoff` whatever the rival holds. */
function isSure(model: Model, seat: Seat, hand: number, call: number, payoff: number): boolean {
  const face = faceOf(model, call);
  const held = model.matches[seat][face][hand];
  return model.matches[1 - seat][face].every((theirs) => model.payoffs[call][held + theirs] === payoff);
}

/** By standing bid and hand, the reply that fares best at once against a rival who might hold anything. */
function escapesOf(model: Model, seat: Seat): (standing: number) => Uint16Array {
  const known: (Uint16Array | undefined)[] = [];
  const hands = model.hands[seat].all.length;
  const find = (standing: number) => {
    const moves = new Uint16Array(hands);
    const best = new Float64Array(hands).fill(-Infinity);
    const worth = new Float64Array(hands);
    for (const move of model.replies[standing]) {
      const bid = move < model.bids.length;
      showdown(
        model,
        seat,
        bid ? liarOn(model, move) : move,
        bid ? -1 : 1,
        model.hands[1 - seat].chances,
        worth,
      );
      for (let hand = 0; hand < hands; hand++) {
        // Among equals a bid is better than a call, since the rival may yet raise it.
        const score = worth[hand] + (bid ? 1e-9 : 0);
        if (score > best[hand] + 1e-12) [best[hand], moves[hand]] = [score, move];
      }
    }
    return moves;
  };
  return (standing) => (known[standing] ??= find(standing));
}
