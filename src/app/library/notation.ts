export {
  decodeText,
  makeHand,
  makeMove,
  makeRecord,
  makeRules,
  parseHand,
  parseMove,
  parseRecord,
  parseRules,
} from '../../game/notation/index.ts';
export type { GameRecord, Parsed } from '../../game/notation/index.ts';
