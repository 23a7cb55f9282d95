import { liarOn } from './duel.ts';
import { faceOf, type Model } from './showdowns.ts';

// The part of the game that is being solved, in one flat memory of 32-bit words. A node is a move: four
// words of links, then three vectors with a lane for each hand of the seat that made it. A bid with no
// replies under it is answered by `liar`.

export const MOVE = 0;
export const FIRST_REPLY = 1;
export const NEXT = 2;
export const SERIAL = 3;
export const REGRETS = 4;
export const chancesAt = (lanes: number): number => REGRETS + lanes;
export const sumsAt = (lanes: number): number => REGRETS + 2 * lanes;

export interface Tree {
  readonly model: Model;
  /** The larger number of hands, rounded up to whole SIMD vectors. */
  readonly lanes: number;
  /** How many different counts of matching dice a hand may have. */
  readonly rows: number;
  readonly root: number;
  links: Int32Array;
  numbers: Float32Array;
  nodes: number;
}

/** Hands out a memory of at least so many bytes, which keeps what the last one held. */
export type Reserve = (bytes: number) => ArrayBuffer;

/** Memory opens with each seat's chances of its hands, then the showdown tables, the stack and the nodes. */
export const tableAt = ({ model, lanes, rows }: Tree, seat: number, call: number): number =>
  2 * lanes * (1 + rows * (2 * (call - model.bids.length) + seat));

export const stackAt = (tree: Tree): number => tableAt(tree, 0, 3 * tree.model.bids.length);

export const endOf = ({ root, nodes, lanes }: Tree): number => root + nodes * (REGRETS + 3 * lanes);

export function plantTree(model: Model, reserve: Reserve): Tree {
  const bids = model.bids.length;
  const lanes = 4 * Math.ceil(Math.max(...model.hands.map(({ all }) => all.length)) / 4);
  const rows = Math.max(...model.table.dice) + 1;
  const root = lanes * (2 + 8 * rows * bids + (bids + 2) * (bids + 6));
  const tree = { model, lanes, rows, root, links: new Int32Array(0), numbers: new Float32Array(0), nodes: 0 };
  addNode(tree, reserve, bids);
  addReply(tree, reserve, root, model.replies[bids][0]);
  for (const seat of [0, 1]) {
    tree.numbers.set(model.hands[seat].chances, seat * lanes);
    for (let call = bids; call < 3 * bids; call++) tabulate(tree, seat, call);
  }
  return tree;
}

/** A row for each count of matches: which rival hands have it, then what the call pays each own hand. */
function tabulate(tree: Tree, seat: number, call: number): void {
  const { model, lanes, numbers } = tree;
  const mine = model.matches[seat][faceOf(model, call)];
  const theirs = model.matches[1 - seat][faceOf(model, call)];
  const table = tableAt(tree, seat, call);
  for (let hand = 0; hand < theirs.length; hand++) numbers[table + 2 * lanes * theirs[hand] + hand] = 1;
  for (let row = 0; row <= model.table.dice[1 - seat]; row++)
    for (let hand = 0; hand < mine.length; hand++)
      numbers[table + (2 * row + 1) * lanes + hand] = model.payoffs[call][mine[hand] + row];
}

function addNode(tree: Tree, reserve: Reserve, move: number): number {
  const node = endOf(tree);
  tree.nodes++;
  if (endOf(tree) > tree.links.length) {
    const memory = reserve(4 * endOf(tree));
    tree.links = new Int32Array(memory);
    tree.numbers = new Float32Array(memory);
  }
  tree.links[node + MOVE] = move;
  tree.links[node + SERIAL] = tree.nodes - 1;
  return node;
}

/** The reply to a node that makes this move, or 0. */
export function findReply({ links }: Tree, node: number, move: number): number {
  let reply = links[node + FIRST_REPLY];
  while (reply && links[reply + MOVE] !== move) reply = links[reply + NEXT];
  return reply;
}

/** The reply that makes this move, added if it is new. A new one is not yet played, so play is unchanged. */
export function addReply(tree: Tree, reserve: Reserve, node: number, move: number): number {
  if (!tree.links[node + FIRST_REPLY]) {
    const first = addNode(tree, reserve, node === tree.root ? move : liarOn(tree.model, tree.links[node]));
    tree.numbers.fill(1, first + chancesAt(tree.lanes), first + sumsAt(tree.lanes));
    tree.links[node + FIRST_REPLY] = first;
  }
  let reply = tree.links[node + FIRST_REPLY];
  while (tree.links[reply + MOVE] !== move) {
    if (!tree.links[reply + NEXT]) {
      const added = addNode(tree, reserve, move);
      tree.links[reply + NEXT] = added;
    }
    reply = tree.links[reply + NEXT];
  }
  return reply;
}

export function copyTree(tree: Tree): Tree {
  const links = tree.links.slice(0, endOf(tree));
  return { ...tree, links, numbers: new Float32Array(links.buffer) };
}
