import { PRESET_NAMES, presetRules, type Game } from '../../../game/engine/index.ts';
import { randomBelow, seededRandom } from '../../../game/random/index.ts';
import { BOTS, type Bot, type BotName } from '../../bots/index.ts';
import { selfPlay } from '../self-play.ts';

const SEATS = [2, 2, 3, 4, 5, 6];

/** Games among equals, of two to six seats, under every preset in turn. */
export function* gamesOf(
  seed: string,
  scale: number,
  counts: Partial<Record<BotName, number>>,
): Generator<{ id: number; level: BotName; game: Game }> {
  let id = 0;
  for (const [level, count] of Object.entries(counts) as [BotName, number][]) {
    for (let played = 0; played < count * scale; played++, id++) {
      const seats = SEATS[randomBelow(seededRandom(seed, id, 2), SEATS.length)];
      const rules = presetRules(PRESET_NAMES[id % PRESET_NAMES.length]);
      yield { id, level, game: selfPlay(rules, new Array<Bot>(seats).fill(BOTS[level]), seed, id) };
    }
  }
}

/** A seat's share of first place. */
export const winOf = ({ table: { places } }: Game, seat: number): number =>
  Number(places[seat] === 1) / places.filter((place) => place === 1).length;
