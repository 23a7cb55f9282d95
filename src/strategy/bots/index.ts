export { BOT_NAMES, DEFAULT_BOT, LEVELS } from './levels.ts';
export { playOut } from './play-out.ts';
export { chooseMove, drawMove } from './policy.ts';
export type { Bot, Choice, Policy } from './policy.ts';
export { BOTS, isBotName, moveOf } from './roster.ts';
export type { BotName } from './roster.ts';
