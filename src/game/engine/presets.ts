import type { MoveWords, Options } from './options.ts';

export interface Preset {
  readonly title: string;
  readonly blurb: string;
  readonly words: MoveWords;
  /** Where it differs from the classic value of each option. */
  readonly changes: Partial<Options>;
}

const usual: MoveWords = { bid: 'Bid', liar: 'Liar', exact: 'Exact' };
const guessing: MoveWords = { bid: 'Guess', liar: 'Lie', exact: 'Correct' };

const stars = {
  wild: 'star',
  wildBids: 'after-double',
  penalty: 'difference',
  exactBid: 'others-lose',
  opener: 'caller',
} as const;
const correct = { wild: 'none', raise: 'count-only', exactCall: 'bidder-loses' } as const;

export type PresetName = 'stars' | 'tokens' | 'classic' | 'correct' | 'dudo' | 'bluff';

export const PRESETS: Readonly<Record<PresetName, Preset>> = {
  stars: { title: 'Stars', blurb: 'Stars are wild. Lose what you miss by.', words: usual, changes: stars },
  tokens: {
    title: 'Mystical tokens',
    blurb: 'Make the leader lift their cup.',
    words: guessing,
    changes: { ...correct, tokens: 1 },
  },
  classic: { title: 'Classic', blurb: 'Ones are wild. Lose one die.', words: usual, changes: {} },
  correct: {
    title: 'Correct',
    blurb: 'Nothing is wild. Call Lie, or Correct.',
    words: guessing,
    changes: correct,
  },
  dudo: {
    title: 'Dudo',
    blurb: 'Like Perudo, with calza and palifico.',
    words: { bid: 'Bid', liar: 'Dudo', exact: 'Calza' },
    changes: {
      wildBids: 'after-double',
      wildOpening: 'no',
      exactCall: 'caller-regains',
      exactCallBy: 'anyone',
      palifico: 'strict',
    },
  },
  bluff: {
    title: 'Bluff',
    blurb: 'Stars, and you may show and reroll.',
    words: usual,
    changes: { ...stars, wildBids: 'before-double', opener: 'winner', reroll: 'on' },
  },
};

export const PRESET_NAMES = Object.keys(PRESETS) as readonly PresetName[];
export const DEFAULT_PRESET: PresetName = 'stars';
