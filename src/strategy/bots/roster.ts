import type { SeatView } from '../../game/engine/index.ts';
import { seededRandom } from '../../game/random/index.ts';
import { oddsBot } from './odds.ts';
import { chooseMove, type Bot, type Choice } from './policy.ts';
import { randomBot } from './random.ts';

export const BOTS = { random: randomBot, odds: oddsBot } as const satisfies Record<string, Bot>;

export type BotName = keyof typeof BOTS;

export const isBotName = (name: string): name is BotName => Object.hasOwn(BOTS, name);

/** A named bot's move, the same for the same seed. */
export function moveOf(name: string, view: SeatView, seed: string): Choice {
  if (!isBotName(name)) throw new Error('There is no such bot.');
  return chooseMove(BOTS[name], view, seededRandom(seed));
}
