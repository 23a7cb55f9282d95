import { addBluff } from './bluff.ts';
import { playByHabit } from './habits.ts';
import { fittedLore, type Lore } from './lore.ts';
import type { Bot } from './policy.ts';
import { think, type Mind } from './thinker.ts';

/** Bids its own best face by the least, hears nothing in the bids of others, and judges chances roughly. */
export const easyBot: Bot = (view) =>
  playByHabit(view, {
    trust: 0,
    climb: 2,
    fondness: 0.12,
    following: 0.1,
    suspicion: 0,
    foresight: 0,
    blur: 0.08,
  });

/** Knows the odds, half believes what it hears, and bluffs now and then where that is cheap. */
export const mediumBot: Bot = (view) =>
  addBluff(
    view,
    playByHabit(view, {
      trust: 0.6,
      climb: 0.8,
      fondness: 0.01,
      following: 0,
      suspicion: 0,
      foresight: 0.8,
      blur: 0.04,
    }),
    { rate: 0.2, firstOnly: true, jump: 0, opensHigh: true, leastChance: 0.4 },
  );

export const hardMind = (lore: Lore): Mind => ({
  lore,
  learns: true,
  styles: 4,
  hands: 150,
  sifts: [
    [10, 1],
    [4, 4],
  ],
  looseness: 0.02,
  bluffs: true,
});

export const masterMind = (lore: Lore, effort = 1, bluffs = true): Mind => ({
  lore,
  learns: true,
  styles: Math.round(4 + 12 * effort),
  hands: 150 + 450 * effort,
  sifts: [
    [10 + 10 * effort, 1 + 3 * effort],
    [4 + 2 * effort, 4 + 20 * effort],
  ],
  looseness: 0.02,
  bluffs,
});

export const hardBot: Bot = (view) => think(view, hardMind(fittedLore()));
