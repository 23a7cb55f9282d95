import type { Seat } from '../../game/engine/index.ts';
import { chancesAt, FIRST_REPLY, MOVE, NEXT, REGRETS, stackAt, sumsAt, tableAt, type Tree } from './tree.ts';

const f32 = Math.fround;

/**
 * Half an iteration of predictive CFR+: updates one seat's regrets, and adds its rival's play to the
 * average with this weight.
 */
export function plainSweep(tree: Tree, seat: Seat, weight: number): void {
  const { links, numbers, lanes, rows } = tree;
  const bids = tree.model.bids.length;
  const chances = chancesAt(lanes);
  const sums = sumsAt(lanes);

  function showdown(call: number, sign: number, reach: number, values: number): void {
    for (let row = 0, at = tableAt(tree, seat, call); row < rows; row++, at += 2 * lanes) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let i = 0; i < lanes; i += 4) {
        a = f32(a + numbers[reach + i] * numbers[at + i]);
        b = f32(b + numbers[reach + i + 1] * numbers[at + i + 1]);
        c = f32(c + numbers[reach + i + 2] * numbers[at + i + 2]);
        d = f32(d + numbers[reach + i + 3] * numbers[at + i + 3]);
      }
      const mass = sign * f32(f32(a + c) + f32(b + d));
      for (let i = 0; i < lanes; i++) numbers[values + i] += mass * numbers[at + lanes + i];
    }
  }

  /** Adds the node's worth to `values`. The stack is free from `free` on. */
  function rivalsTurn(node: number, reach: number, values: number, free: number): void {
    for (let reply = links[node + FIRST_REPLY]; reply; reply = links[reply + NEXT]) {
      let played = false;
      for (let i = 0; i < lanes; i++) {
        const onward = f32(numbers[reach + i] * numbers[reply + chances + i]);
        numbers[free + i] = onward;
        if (onward === 0) continue;
        numbers[reply + sums + i] += f32(weight * onward);
        played = true;
      }
      if (!played) continue;
      const move = links[reply + MOVE];
      if (links[reply + FIRST_REPLY]) ownTurn(reply, free, values, free + lanes);
      else if (move < bids) showdown(bids + move, 1, free, values);
      else showdown(move, -1, free, values);
    }
  }

  function ownTurn(node: number, reach: number, values: number, free: number): void {
    const first = links[node + FIRST_REPLY];
    const mean = free;
    const total = free + lanes;
    for (let i = 0; i < 2 * lanes; i++) numbers[free + i] = 0;

    let worth = total + lanes;
    for (let reply = first; reply; reply = links[reply + NEXT], worth += lanes) {
      for (let i = 0; i < lanes; i++) numbers[worth + i] = 0;
      const move = links[reply + MOVE];
      if (links[reply + FIRST_REPLY]) rivalsTurn(reply, reach, worth, worth + lanes);
      else if (move < bids) showdown(bids + move, -1, reach, worth);
      else showdown(move, 1, reach, worth);
      for (let i = 0; i < lanes; i++)
        numbers[mean + i] += f32(numbers[worth + i] * numbers[reply + chances + i]);
    }

    worth = total + lanes;
    for (let reply = first; reply; reply = links[reply + NEXT], worth += lanes)
      for (let i = 0; i < lanes; i++) {
        const gain = f32(numbers[worth + i] - numbers[mean + i]);
        const regret = Math.max(0, f32(numbers[reply + REGRETS + i] + gain));
        numbers[reply + REGRETS + i] = regret;
        // The prediction is that the same gain comes again.
        numbers[worth + i] = Math.max(0, f32(regret + gain));
        numbers[total + i] += numbers[worth + i];
      }

    worth = total + lanes;
    for (let reply = first; reply; reply = links[reply + NEXT], worth += lanes)
      for (let i = 0; i < lanes; i++)
        if (numbers[total + i] > 0) numbers[reply + chances + i] = numbers[worth + i] / numbers[total + i];
    for (let i = 0; i < lanes; i++) numbers[values + i] += numbers[mean + i];
  }

  const stack = stackAt(tree);
  (seat === 0 ? ownTurn : rivalsTurn)(tree.root, (1 - seat) * lanes, stack, stack + lanes);
}
