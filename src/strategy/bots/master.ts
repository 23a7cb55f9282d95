import type { SeatView } from '../../game/engine/index.ts';
import { lastDiePolicy } from './last-die.ts';
import { fittedLore } from './lore.ts';
import { masterMind } from './players.ts';
import type { Bot, Policy } from './policy.ts';
import { mix, siftMoves, startThinking, type Mind } from './thinker.ts';

export interface Thinking {
  /** From 0 to 1: the share of the full budget of work. */
  readonly effort?: number;
  /** False bars any bid on a face of which the seat holds fewer than chance would deal, and any long shot. */
  readonly bluffs?: boolean;
}

export const mindFor = ({ effort = 1, bluffs = true }: Thinking): Mind =>
  masterMind(fittedLore(), effort > 0 ? Math.min(1, effort) : 0, bluffs);

export const makeMaster =
  (thinking: Thinking = {}): Bot =>
  (view) =>
    playAsMaster(view, mindFor(thinking));

/** With fewer rounds behind it than this, master knows too little of its rival to leave the equilibrium. */
const ACQUAINTED = 3;

export function playAsMaster(view: SeatView, mind: Mind): Policy {
  const safe = mind.bluffs && view.past.length < ACQUAINTED ? lastDiePolicy(view) : null;
  if (safe) return safe;
  const thought = startThinking(view, mind);
  return mix(siftMoves(view, mind, thought), mind.looseness * thought.search.payoffs.stake);
}
