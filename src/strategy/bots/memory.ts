import type { Round, Seat, View } from '../../game/engine/index.ts';
import type { Style } from './cues.ts';
import { matchesIn } from './hands.ts';
import { settingOf, type Lore } from './lore.ts';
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

/** A style less likely than this is not worth its work. */
const FAINT = 0.005;

const NERVE_STEP = 4;
const NERVES = [1 / 16, 1 / 4, 1, 4, 16];
const NERVE_SHARES = [0.04, 0.16, 0.6, 0.16, 0.04];

/** What a round's evidence keeps with each later one, since a player may change its ways. */
const FADE = 0.97;

/** The chance that a seat plays in the style that is usual at its table, as friends and bots of one level do. */
const KINSHIP = 0.7;

/** For each seat but the viewer's, how it may be playing, the likeliest way first. */
export function guessStyles(lore: Lore, { table, past, seat: own }: View): Guess[][] {
  const shares = normalised(lore.shares[settingOf(table)].slice(0, lore.styles.length));
  const rivals = [...table.dice.keys()].filter((seat) => seat !== own);
  const fits = rivals.map((seat) => fitOf(lore, past, seat));
  // What each rival's play says of the table's usual style, whether or not the rival keeps to it.
  const hints = fits.map(({ likelihoods }) => {
    const apart = likelihoods.reduce((sum, fit, at) => sum + fit * shares[at], 0);
    return likelihoods.map((fit) => (KINSHIP * fit) / apart + 1 - KINSHIP);
  });
  const usual = shares.map((share, at) => hints.reduce((product, hint) => product * hint[at], share));

  const guesses = table.dice.map((): Guess[] => []);
  rivals.forEach((seat, rival) => {
    if (table.dice[seat] === 0) return;
    const { likelihoods, nerves } = fits[rival];
    const others = normalised(usual.map((weight, at) => weight / hints[rival][at]));
    const shareOf = (at: number) => KINSHIP * others[at] + (1 - KINSHIP) * shares[at];
    guesses[seat] = normalised(likelihoods.map((fit, at) => fit * shareOf(at)))
      .map((chance, at) => ({ style: lore.styles[at], nerve: nerves[at], chance }))
      .filter(({ chance }) => chance > FAINT)
      .sort((a, b) => b.chance - a.chance);
  });
  return guesses;
}

function normalised(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** How well each style accounts for what a seat has shown, and with what nerve. */
function fitOf(lore: Lore, past: readonly Round[], seat: Seat): { likelihoods: number[]; nerves: number[] } {
  const evidence = new Float64Array(lore.styles.length * NERVES.length);
  for (const round of past) {
    const told = evidenceOf(lore, round)[seat];
    if (told) for (let i = 0; i < told.length; i++) evidence[i] = FADE * evidence[i] + told[i];
  }
  let most = -Infinity;
  for (let i = 0; i < evidence.length; i++) most = Math.max(most, evidence[i]);

  const nerves: number[] = [];
  const likelihoods = lore.styles.map((_, at) => {
    let [likelihood, logNerve] = [0, 0];
    for (let i = 0; i < NERVES.length; i++) {
      const behind = evidence[at * NERVES.length + i] - most;
      if (behind < -20) continue;
      const weight = NERVE_SHARES[i] * Math.exp(behind);
      likelihood += weight;
      logNerve += weight * (i - 2);
    }
    nerves.push(likelihood > 0 ? NERVE_STEP ** (logNerve / likelihood) : 1);
    return likelihood;
  });
  return { likelihoods, nerves };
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
