import type { BotName } from './roster.ts';

/** What a menu says of each bot. It stands apart from the bots, so that a page can list them without loading them. */
export const LEVELS: Readonly<Record<BotName, { readonly title: string; readonly blurb: string }>> = {
  random: { title: 'Random', blurb: 'Makes any legal move.' },
  odds: { title: 'Odds', blurb: 'Trusts the odds alone, and never bluffs.' },
};

export const BOT_NAMES = Object.keys(LEVELS) as readonly BotName[];

export const DEFAULT_BOT: BotName = 'odds';
