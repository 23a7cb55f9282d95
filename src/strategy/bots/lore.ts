import { CUE_COUNT, styleOf, type Style } from './cues.ts';
import { FITTED } from './fitted.ts';

/** What the thinking bots know before a game starts. */
export interface Lore {
  /** The ways in which people and programs play. */
  readonly styles: readonly Style[];
  /** How common each is at a table of two, and at a larger one. */
  readonly shares: readonly [readonly number[], readonly number[]];
  /** What dice, tokens and the opening are worth. */
  readonly worth: readonly number[];
}

/** Lore as it is stored: a style is one character a cue, so that all of them make a small download. */
export interface WrittenLore extends Omit<Lore, 'styles'> {
  readonly styles: readonly string[];
}

const LETTERS = '#%&()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_abcdefghijklmnopqrstuvwxyz{|}';
const NO_PULL = 43;

// The steps widen away from zero, where a small pull matters most.
const pullOf = (letter: string) => 2 * Math.sinh((LETTERS.indexOf(letter) - NO_PULL) / 14);

const letterOf = (pull: number) =>
  LETTERS[NO_PULL + Math.max(-NO_PULL, Math.min(NO_PULL, Math.round(14 * Math.asinh(pull / 2))))];

export const writeStyle = (pulls: Float64Array): string => Array.from(pulls, letterOf).join('');

export const readLore = ({ styles, shares, worth }: WrittenLore): Lore => ({
  styles: styles.map((text) => styleOf(Array.from({ length: CUE_COUNT }, (_, cue) => pullOf(text[cue])))),
  shares,
  worth,
});

let fitted: Lore | undefined;

export const fittedLore = (): Lore => (fitted ??= readLore(FITTED));
