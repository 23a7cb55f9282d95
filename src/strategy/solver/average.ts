import { chancesAt, FIRST_REPLY, NEXT, sumsAt, type Tree } from './tree.ts';

/** Early iterations leave traces of bad moves in the average. Below this share, a move is dropped. */
const TRACE = 1e-4;

/**
 * The average play of one hand at a node: writes the chance of each reply in turn, `stride` apart. A hand
 * that never came here plays as it would in the next iteration.
 */
export function averageOf(tree: Tree, node: number, hand: number, into: Float64Array, stride: number): void {
  const { links, numbers } = tree;
  const first = links[node + FIRST_REPLY];
  let lane = sumsAt(tree.lanes) + hand;
  let total = 0;
  for (let reply = first; reply; reply = links[reply + NEXT]) total += numbers[reply + lane];
  const least = TRACE * total;
  if (total === 0) lane = chancesAt(tree.lanes) + hand;

  let kept = 0;
  for (let reply = first; reply; reply = links[reply + NEXT])
    if (numbers[reply + lane] > least) kept += numbers[reply + lane];
  for (let reply = first, at = hand; reply; reply = links[reply + NEXT], at += stride)
    into[at] = numbers[reply + lane] > least ? numbers[reply + lane] / kept : 0;
}
