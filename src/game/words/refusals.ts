import {
  doublesWildBids,
  hasTokens,
  isBehind,
  leastRaise,
  tokenTargets,
  wildOf,
  wordsOf,
  type BidMove,
  type Played,
  type Refusal,
  type Table,
} from '../engine/index.ts';
import { sayBid, sayFace } from './moves.ts';
import { capital, list, sayDice } from './numbers.ts';
import { sayOption } from './rules.ts';
import { does, whom, whose, type Voice } from './voice.ts';

/** The rule that a move broke, and how to mend it. */
export function sayRefusal(rule: Refusal, table: Table, { seat, move }: Played, voice: Voice): string {
  const { rules } = table;
  const words = wordsOf(rules);
  const noun = words.bid.toLowerCase();
  switch (rule) {
    case 'game-over':
      return 'The game is over.';
    case 'not-rolled':
      return 'The round is over, and the next has not been rolled.';
    case 'no-such-move':
      return `A move is a ${noun}, a call or a token.`;
    case 'no-such-seat':
      return `There is no such seat: the table has ${table.dice.length}.`;
    case 'seat-is-out':
      return `${does(voice, seat, 'have')} no dice left, and cannot move.`;
    case 'not-your-turn':
      return `It is ${whose(voice, table.turn)} turn.${move.kind === 'exact' && rules.exactCall !== 'off' ? ` ${sayOption(rules, 'exactCallBy')}` : ''}`;
    case 'no-such-face':
      return sayOption(rules, 'sides');
    case 'count-out-of-range':
      return `A count runs from one to the ${sayDice(table.inPlay)} in play.`;
    case 'no-wild-bids':
      return sayOption(rules, 'wildBids');
    case 'no-wild-opening':
      return sayOption(rules, 'wildOpening');
    case 'not-a-raise':
    case 'palifico-keeps-face':
      return move.kind === 'bid' ? sayTooLow(table, move) : sayOption(rules, 'raise');
    case 'nothing-to-call':
      return `There is no ${noun} to call yet: a round opens with a ${noun}.`;
    case 'no-exact-call':
      return `These rules have no ${words.exact} call.`;
    case 'no-exact-in-palifico':
      return `Nobody may call ${words.exact} in a palifico round.`;
    case 'own-bid':
      return `Nobody may call ${words.exact} on their own ${noun}.`;
    case 'no-token':
      return !hasTokens(rules)
        ? 'These rules have no tokens.'
        : `${does(voice, seat, 'have')} no token left.`;
    case 'token-needs-behind':
      return sayOption(rules, 'tokenBy');
    case 'token-on-self':
    case 'token-needs-leader': {
      const targets = tokenTargets(table).map((target) => whom(voice, target));
      return `A token lifts the cup of another player who has the most dice: ${list(targets, 'or') || 'there is none to lift now'}.`;
    }
    case 'cup-already-lifted':
      return 'That cup is already lifted.';
    case 'no-reroll':
      return 'These rules have no show and reroll.';
    case 'reroll-needs-both':
      return 'A reroll shows at least one hidden die, and rolls at least one again.';
    case 'dice-not-held':
      return 'A reroll can show only dice that are under that cup.';
    case 'wrong-roll':
      return 'A reroll rolls every hidden die that it does not show, and no others.';
    case 'wrong-lift':
      return `${sayOption(rules, 'tokenLifts') || 'A token uncovers the whole cup.'} They must be dice that are under it.`;
    case 'found-needed':
      return 'Some dice were not seen, so the call needs a count of what was found.';
    case 'found-impossible':
      return 'The dice do not allow that count.';
  }
}

/** Why a bid does not beat the standing one, with the least that would on its face. */
function sayTooLow(table: Table, move: BidMove): string {
  const { rules, bid } = table;
  const least = leastRaise(table, move.face);
  const onWild = doublesWildBids(rules) && [move.face, bid?.face].includes(wildOf(table) ?? 0);
  const rule = table.palifico
    ? 'In a palifico round a raise keeps the face and lifts the count.'
    : sayOption(rules, onWild ? 'wildBids' : 'raise').replace(/^On your turn, raise or call\. /, '');
  const mend =
    least <= table.inPlay
      ? `The least on that face is ${sayBid(rules, { count: least, face: move.face })}.`
      : `There is no raise on ${sayFace(rules, move.face)}s.`;
  return `${capital(sayBid(rules, move))} cannot follow ${bid ? sayBid(rules, bid) : 'that'}. ${rule} ${mend}`;
}

/** Why the seat on turn has nobody to spend a token on. */
export function sayNoTokenTarget(table: Table, voice: Voice): string {
  const { turn, dice } = table;
  if (table.tokens[turn] === 0) return `${does(voice, turn, 'have')} no token left.`;
  if (table.rules.tokenBy === 'behind' && !isBehind(table.rules, dice, turn))
    return sayOption(table.rules, 'tokenBy');
  return dice.every((count, seat) => seat === turn || count < dice[turn])
    ? `${does(voice, turn, 'have')} the most dice, so there is no leader’s cup to lift.`
    : 'The leader’s cup is already lifted.';
}
