import type { Seat } from '../../game/engine/index.ts';
import { averageOf } from './average.ts';
import { showdown } from './showdowns.ts';
import { addReply, findReply, FIRST_REPLY, MOVE, NEXT, SERIAL, type Reserve, type Tree } from './tree.ts';

/** The most that a seat can win in the whole game against its rival's average play, and how. */
export interface Response {
  readonly seat: Seat;
  readonly value: number;
  /** By a node's serial and a hand: the move to make there, plus 1. 0 where the rival never goes. */
  readonly choices: Uint16Array;
}

/**
 * Exact, though it walks the tree alone: any bid that leaves the tree is called, so one showdown settles
 * all that lies beyond it. A new move is chosen only if it gains more than `slack`.
 */
export function respond(tree: Tree, seat: Seat, slack: number): Response {
  const { model, links, lanes } = tree;
  const bids = model.bids.length;
  const mine = model.hands[seat].all.length;
  const theirs = model.hands[1 - seat].all.length;
  const choices = new Uint16Array(tree.nodes * lanes);
  const frames = Array.from({ length: bids + 2 }, () => ({
    worth: new Float64Array(lanes),
    onward: new Float64Array(lanes),
    chances: new Float64Array(lanes * (bids + 2)),
    bar: new Float64Array(lanes),
    inTree: new Uint8Array(3 * bids),
  }));

  function rivalsTurn(node: number, depth: number, reach: Float64Array, values: Float64Array): void {
    const { worth, onward, chances } = frames[depth];
    for (let hand = 0; hand < theirs; hand++)
      if (reach[hand] > 0) averageOf(tree, node, hand, chances, lanes);
    for (let hand = 0; hand < mine; hand++) values[hand] = 0;
    for (let reply = links[node + FIRST_REPLY], at = 0; reply; reply = links[reply + NEXT], at += lanes) {
      let mass = 0;
      for (let hand = 0; hand < theirs; hand++) mass += onward[hand] = reach[hand] * chances[at + hand];
      if (mass === 0) continue;
      if (links[reply + MOVE] < bids) ownTurn(reply, depth + 1, onward, worth);
      else showdown(model, seat, links[reply + MOVE], -1, onward, worth);
      for (let hand = 0; hand < mine; hand++) values[hand] += worth[hand];
    }
  }

  function ownTurn(node: number, depth: number, reach: Float64Array, values: Float64Array): void {
    const { worth, bar, inTree } = frames[depth];
    const chosen = links[node + SERIAL] * lanes;
    const replies = model.replies[links[node + MOVE]];
    for (let hand = 0; hand < mine; hand++) values[hand] = bar[hand] = -Infinity;
    for (let reply = links[node + FIRST_REPLY]; reply; reply = links[reply + NEXT]) {
      const move = links[reply + MOVE];
      inTree[move] = 1;
      if (links[reply + FIRST_REPLY]) rivalsTurn(reply, depth + 1, reach, worth);
      else end(move, reach, worth);
      weigh(move, 0, worth, values, bar, chosen);
    }
    for (const move of replies) {
      if (inTree[move]) {
        inTree[move] = 0;
        continue;
      }
      end(move, reach, worth);
      weigh(move, slack, worth, values, bar, chosen);
    }
  }

  function end(move: number, reach: Float64Array, worth: Float64Array): void {
    if (move < bids) showdown(model, seat, bids + move, -1, reach, worth);
    else showdown(model, seat, move, 1, reach, worth);
  }

  function weigh(
    move: number,
    toll: number,
    worth: Float64Array,
    values: Float64Array,
    bar: Float64Array,
    chosen: number,
  ): void {
    for (let hand = 0; hand < mine; hand++) {
      if (worth[hand] > values[hand]) values[hand] = worth[hand];
      if (worth[hand] - toll <= bar[hand]) continue;
      bar[hand] = worth[hand] - toll;
      choices[chosen + hand] = move + 1;
    }
  }

  const values = new Float64Array(lanes);
  (seat === 0 ? ownTurn : rivalsTurn)(tree.root, 0, model.hands[1 - seat].chances, values);
  const value = model.hands[seat].chances.reduce((sum, chance, hand) => sum + chance * values[hand], 0);
  return { seat, value, choices };
}

/** Adds to the tree the moves that a response makes. */
export function grow(tree: Tree, reserve: Reserve, { seat, choices }: Response): void {
  const bids = tree.model.bids.length;
  function ownTurn(node: number, hand: number): void {
    const at = tree.links[node + SERIAL] * tree.lanes + hand;
    const move = at < choices.length ? choices[at] - 1 : -1;
    if (move < 0 || (move >= bids && move < 2 * bids)) return;
    const reply = findReply(tree, node, move);
    if (reply) rivalsTurn(reply, hand);
    else addReply(tree, reserve, node, move);
  }
  function rivalsTurn(node: number, hand: number): void {
    for (let reply = tree.links[node + FIRST_REPLY]; reply; reply = tree.links[reply + NEXT])
      ownTurn(reply, hand);
  }
  for (let hand = 0; hand < tree.model.hands[seat].all.length; hand++)
    (seat === 0 ? ownTurn : rivalsTurn)(tree.root, hand);
}
