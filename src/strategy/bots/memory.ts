import type { OpenGame, Round, Seat } from '../../game/engine/index.ts';
import type { Style } from './cues.ts';
import { matchesIn } from './hands.ts';
import type { Lore } from './lore.ts';
import { emptyMenu, fillMenu, fixedAppeal, heldAppeal, itemOf, LIAR_ITEM, type Menu } from './menu.ts';
import { shownTurns } from './turns.ts';

/** One way in which a seat may be playing. */
export interface Guess {
  readonly style: Style;
  /** How many times readier it is to call liar than the style alone. */
  readonly nerve: number;
  readonly chance: number;
}

/** The chance of any move at all, whatever the style and the hand, so that one surprise settles nothing. */
export const WHIM = 0.002;

const NERVES = [1 / 20, 1 / 4, 1, 4, 20];
const NERVE_SHARES = [0.04, 0.16, 0.6, 0.16, 0.04];

/** What a round's evidence keeps with each later one, since a player may change its ways. */
const FADE = 0.97;

/** How each seat may be playing, the likeliest first, from what the showdowns gave away. */
export function guessStyles(lore: Lore, { table, past }: OpenGame, seat: Seat): Guess[] {
  const evidence = new Float64Array(lore.styles.length * NERVES.length);
  for (const round of past) {
    const told = evidenceOf(lore, round)[seat];
    if (told) for (let i = 0; i < told.length; i++) evidence[i] = FADE * evidence[i] + told[i];
  }
  let most = -Infinity;
  for (let i = 0; i < evidence.length; i++) most = Math.max(most, evidence[i]);

  const shares = lore.shares[table.dice.length === 2 ? 0 : 1];
  let total = 0;
  const guesses = lore.styles.map((style, at) => {
    let [chance, nerve] = [0, 0];
    for (let i = 0; i < NERVES.length; i++) {
      const weight = shares[at] * NERVE_SHARES[i] * Math.exp(evidence[at * NERVES.length + i] - most);
      chance += weight;
      nerve += weight * Math.log(NERVES[i]);
    }
    total += chance;
    return { style, nerve: chance > 0 ? Math.exp(nerve / chance) : 1, chance };
  });
  for (const guess of guesses) guess.chance /= total;
  return guesses.sort((a, b) => b.chance - a.chance);
}

/** For each seat that moved, the log-likelihood of its moves under each style and nerve. */
type Evidence = (Float64Array | undefined)[];

const remembered = new WeakMap<Round, { lore: Lore; evidence: Evidence }[]>();

function evidenceOf(lore: Lore, round: Round): Evidence {
  const known = remembered.get(round) ?? [];
  const found = known.find((entry) => entry.lore === lore);
  if (found) return found.evidence;
  const evidence = weighRound(lore, round);
  remembered.set(round, [...known, { lore, evidence }]);
  return evidence;
}

let scratch: Menu | undefined;

function weighRound({ styles }: Lore, round: Round): Evidence {
  const menu = (scratch ??= emptyMenu());
  const evidence: Evidence = [];
  for (const { table, move, cup } of shownTurns(round)) {
    fillMenu(menu, table);
    const chosen = itemOf(menu, move);
    const told = (evidence[table.turn] ??= new Float64Array(styles.length * NERVES.length));
    for (let at = 0; at < styles.length; at++) {
      let [liar, rest, made] = [0, 0, 0];
      for (let item = 0; item < menu.size; item++) {
        const matches = matchesIn(cup, menu.faces[item]);
        const appeal = fixedAppeal(menu, styles[at], item) * heldAppeal(menu, styles[at], item, matches);
        if (menu.counts[item] === LIAR_ITEM) liar = appeal;
        else rest += appeal;
        if (item === chosen) made = appeal;
      }
      for (let i = 0; i < NERVES.length; i++) {
        const chance = (move.kind === 'liar' ? made * NERVES[i] : made) / (rest + liar * NERVES[i]);
        told[at * NERVES.length + i] += Math.log(chance + WHIM);
      }
    }
  }
  return evidence;
}
