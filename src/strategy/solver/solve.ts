import type { Duel, Strategy } from './duel.ts';
import { appraise, type Appraisal } from './exploitability.ts';
import { grow, respond } from './growth.ts';
import { plainSweep } from './plain-sweep.ts';
import { modelOf } from './showdowns.ts';
import { mustBeSolvable } from './size.ts';
import { strategyOf } from './strategy.ts';
import { addReply, copyTree, plantTree } from './tree.ts';

export interface Solution extends Appraisal {
  readonly strategy: Strategy;
  readonly iterations: number;
}

/** An equilibrium, to within `target` of exploitability. The same duel always gives the same one. */
export function solve(duel: Duel, target = 0.001): Solution {
  mustBeSolvable(duel);
  let memory = new Uint8Array(0);
  const reserve = (bytes: number) => {
    const larger = new Uint8Array(2 * bytes);
    larger.set(memory);
    return (memory = larger).buffer;
  };
  const tree = plantTree(modelOf(duel), reserve);
  const { bids, replies } = tree.model;
  const expand = (node: number, standing: number) => {
    for (const move of replies[standing]) {
      const reply = addReply(tree, reserve, node, move);
      if (move < bids.length && replies[move].length > 1) expand(reply, move);
    }
  };
  expand(tree.root, bids.length);
  let iterations = 0;
  for (let gap = 1; ;) {
    const responses = [0, 1].map((seat) => respond(tree, seat, gap * 0.01));
    gap = (responses[0].value + responses[1].value) / 2;
    if (gap <= target) break;
    for (const response of responses) grow(tree, reserve, response);
    for (const last = iterations * 1.1 + 20; iterations < last;) {
      iterations++;
      for (const seat of [0, 1]) plainSweep(tree, seat, Math.fround(iterations * iterations * iterations));
    }
  }
  const strategy = strategyOf(copyTree(tree));
  return { ...appraise(duel, strategy), strategy, iterations };
}
