import type { Game } from '../../../game/engine/index.ts';
import { randomBelow, type Random } from '../../../game/random/index.ts';
import { styleOf } from '../cues.ts';
import { matchesIn } from '../hands.ts';
import { emptyMenu, fillMenu, itemOf, PER_ITEM } from '../menu.ts';
import { shownTurns } from '../turns.ts';
import { logLikelihood, newPortrait, type Decision } from './portrait.ts';

/** All that one player decided, at tables of one size. */
export interface Career {
  readonly duels: boolean;
  readonly decisions: Decision[];
}

/** Adds what each seat decided in a game to its career. */
export function recordGame({ past }: Game, careers: readonly Career[]): void {
  const menu = emptyMenu();
  for (const { table, move, cup } of past.flatMap(shownTurns)) {
    fillMenu(menu, table);
    const cues = new Uint16Array(8 * menu.size);
    for (let item = 0; item < menu.size; item++) {
      const held = 4 * (PER_ITEM * item + matchesIn(cup, menu.faces[item]));
      for (let i = 0; i < 4; i++) {
        cues[8 * item + i] = menu.moment + menu.fixed[4 * item + i];
        cues[8 * item + 4 + i] = menu.moment + menu.held[held + i];
      }
    }
    careers[table.turn].decisions.push({ cues, chosen: itemOf(menu, move) });
  }
}

export interface Sorted {
  readonly pulls: Float64Array[];
  readonly shares: [number[], number[]];
  /** The mean log-likelihood of a decision. */
  readonly fit: number;
}

/** Sorts players into styles as k-means would: fit a style to each group, move each player to its best, repeat. */
export function sortIntoStyles(
  careers: readonly Career[],
  count: number,
  passes: number,
  random: Random,
): Sorted {
  const portraits = Array.from({ length: count }, newPortrait);
  let groups = seedGroups(careers, count, random);
  let fit = 0;
  for (let pass = 0; pass < passes; pass++) {
    const rate = 0.06 * (1 - pass / passes) ** 1.5 + 0.003;
    groups.forEach((group, at) => {
      const decisions = shuffle(
        group.flatMap((career) => career.decisions),
        random,
      );
      for (let seen = 0; seen < 3000 && decisions.length > 0; seen += decisions.length)
        portraits[at].study(decisions, rate);
    });
    const styles = portraits.map((portrait) => styleOf(portrait.pulls()));
    groups = styles.map(() => []);
    fit = 0;
    for (const career of careers) {
      const scores = styles.map((style) => logLikelihood(style, career.decisions));
      const best = Math.max(...scores);
      groups[scores.indexOf(best)].push(career);
      fit += best;
    }
    if (pass < passes - 3) splitLargest(groups);
  }
  const shares = (duels: boolean) => {
    const sizes = groups.map((group) => 2 + group.filter((career) => career.duels === duels).length);
    const total = sizes.reduce((sum, size) => sum + size);
    return sizes.map((size) => size / total);
  };
  return {
    pulls: portraits.map((portrait) => portrait.pulls()),
    shares: [shares(true), shares(false)],
    fit: fit / careers.reduce((sum, { decisions }) => sum + decisions.length, 0),
  };
}

const seedGroups = (careers: readonly Career[], count: number, random: Random): Career[][] =>
  shuffle([...careers], random)
    .slice(0, count)
    .map((career) => [career]);

/** A style that has lost its players takes half of the largest group. */
function splitLargest(groups: Career[][]): void {
  for (const group of groups) {
    const largest = groups.reduce((a, b) => (b.length > a.length ? b : a));
    if (group.length < largest.length / 15) group.push(...largest.splice(largest.length >> 1));
  }
}

function shuffle<Item>(items: Item[], random: Random): Item[] {
  for (let i = items.length - 1; i > 0; i--) {
    const other = randomBelow(random, i + 1);
    [items[i], items[other]] = [items[other], items[i]];
  }
  return items;
}
