export { afterBid, afterRoll, afterToken } from './bidding.ts';
export {
  countMatches,
  countsAs,
  countUnseen,
  facesOf,
  isFace,
  isStar,
  joinHands,
  NO_DICE,
  sortHand,
  UNSEEN,
  unseenDice,
  withoutDice,
} from './dice.ts';
export type { Face, Hand, Wild } from './dice.ts';
export { foundRange, newGame, play, roll } from './game.ts';
export type { Game, Given, Result, Start, StartRefusal } from './game.ts';
export {
  callersOutOfTurn,
  EXACT,
  legalMoves,
  LIAR,
  mayCallExact,
  mayReroll,
  refusalOf,
  tokenTargets,
} from './legal.ts';
export type { Refusal } from './legal.ts';
export { isBehind, soleLeader } from './lead.ts';
export { hasTokens, OPTION_NAMES, OPTIONS } from './options.ts';
export type { Option, OptionName, Options, OptionValue } from './options.ts';
export { DEFAULT_PRESET, PRESET_NAMES, PRESETS } from './presets.ts';
export type { PresetName } from './presets.ts';
export { bidLadder, leastCount, leastOver, leastRaise } from './raises.ts';
export { afterCall, shownAtRoll } from './round.ts';
export type { OpenGame, Round } from './round.ts';
export {
  changedOptions,
  contradictionIn,
  createRules,
  doublesWildBids,
  presetRules,
  wordsOf,
} from './rules.ts';
export type { Rules } from './rules.ts';
export { callerIsRight, diceAfter, paysForLead, settle } from './showdown.ts';
export type { Challenge } from './showdown.ts';
export {
  countSeatsWithDice,
  hiddenCount,
  LAST_ROUND,
  liftedCount,
  MAX_SEATS,
  MIN_SEATS,
  seatAfter,
  wildOf,
} from './table.ts';
export type { Bid, BidMove, Call, Move, Played, Seat, Table } from './table.ts';
export { gameAsSeen, openView, viewOf } from './view.ts';
export type { SeatView, View } from './view.ts';
