import { newGame, type Game, type Rules } from '../../../game/engine/index.ts';
import { randomBelow, seededRandom, type Random } from '../../../game/random/index.ts';
import { readLore, writeStyle, type Lore, type WrittenLore } from '../lore.ts';
import { playOut } from '../play-out.ts';
import { hardMind, masterMind } from '../players.ts';
import type { Bot } from '../policy.ts';
import { believer } from '../sparring.ts';
import { think } from '../thinker.ts';
import { anyPlayer, anyRules, pick } from './crowd.ts';
import { recordGame, sortIntoStyles, type Career } from './styles.ts';
import { courseOf, fitWorth, type Course } from './worth.ts';

/** The tables of a generation, the share of their seats that thinking bots take, and its games of self-play. */
const GENERATIONS = [
  { tables: 500, thinkers: 0, selfPlay: 0, styles: 12, passes: 8 },
  { tables: 200, thinkers: 0.6, selfPlay: 1000, styles: 16, passes: 8 },
  { tables: 300, thinkers: 0.5, selfPlay: 1500, styles: 28, passes: 16 },
];

/**
 * Each generation plays with the lore of the one before, and is then added to what the lore is fitted to.
 * So the bots come to expect players like themselves too. `scale` multiplies the number of games.
 */
export function fitLore(seed: string, scale: number, report: (news: string) => void): WrittenLore {
  const random = seededRandom(seed);
  const careers: Career[] = [];
  const courses: Course[] = [];
  let lore = believer().lore;
  let written: WrittenLore = { ...lore, styles: [] };
  for (const { tables, thinkers, selfPlay, styles, passes } of GENERATIONS) {
    for (let i = 0; i < tables * scale; i++) careers.push(...playEvening(lore, thinkers, random));
    report(`${careers.length} players watched`);
    const hard = hardMind(lore);
    for (let i = 0; i < selfPlay * scale; i++) {
      const bots = new Array<Bot>(pick(random, [2, 2, 2, 2, 3, 3, 4, 5])).fill((view) => think(view, hard));
      courses.push(courseOf(playGame(anyRules(random, 0.45), bots, random)));
    }
    const worth = courses.length > 0 ? fitWorth(courses) : lore.worth;
    report(`${courses.length} games of self-play weighed`);
    const { pulls, shares, fit } = sortIntoStyles(careers, styles, passes, random);
    report(`${styles} styles fitted: a move has a mean log-likelihood of ${fit.toFixed(3)}`);
    written = {
      styles: pulls.map(writeStyle),
      shares: [rounded(shares[0]), rounded(shares[1])],
      worth: rounded(worth),
    };
    lore = readLore(written);
  }
  return written;
}

const rounded = (values: readonly number[]) => values.map((value) => Number(value.toFixed(4)) + 0);

/** The same players over a few games, under different rules. */
function playEvening(lore: Lore, thinkers: number, random: Random): Career[] {
  const seats = pick(random, [2, 2, 2, 2, 2, 3, 4, 5, 5]);
  const bots = Array.from({ length: seats }, (): Bot => {
    if (random() >= thinkers) return anyPlayer(random);
    const mind = random() < 0.7 ? hardMind(lore) : masterMind(lore, 0.3);
    return (view) => think(view, mind);
  });
  const careers = bots.map(() => ({ duels: seats === 2, decisions: [] }));
  for (let game = 0; game < (seats === 2 ? 6 : 3); game++)
    recordGame(playGame(anyRules(random, 0.15), bots, random), careers);
  return careers;
}

function playGame(rules: Rules, bots: readonly Bot[], random: Random): Game {
  const start = newGame(rules, { seats: bots.length, opener: randomBelow(random, bots.length) });
  if (!start.ok) throw new Error(`A game was refused: ${start.rule}.`);
  return playOut(start.game, bots, random, random);
}
