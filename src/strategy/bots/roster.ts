import { oddsBot } from './odds.ts';
import type { Bot } from './policy.ts';
import { randomBot } from './random.ts';

export const BOTS = { random: randomBot, odds: oddsBot } as const satisfies Record<string, Bot>;

export type BotName = keyof typeof BOTS;

export const isBotName = (name: string): name is BotName => Object.hasOwn(BOTS, name);
