import {
  countMatches,
  hiddenCount,
  leastCount,
  liftedCount,
  seatAfter,
  wildOf,
  wordsOf,
  type Bid,
  type BidMove,
  type Rules,
  type Seat,
  type SeatView,
} from '../../game/engine/index.ts';
import { oddsOf, tallyOf } from '../../game/odds/index.ts';
import {
  capital,
  does,
  percent,
  sayBid,
  sayDice,
  sayHand,
  spell,
  whom,
  whose,
  type Voice,
} from '../../game/words/index.ts';
import type { Choice } from '../bots/index.ts';
import type { Advice, Option } from './advice.ts';
import type { Judgement } from './grade.ts';
import type { Decision } from './review.ts';

/** A difference between two chances, as in "2.4 points". */
export function sayPoints(share: number): string {
  const points = 100 * share;
  if (points > 0 && points < 0.05) return 'under 0.1 points';
  return `${points.toFixed(points < 9.95 ? 1 : 0)} points`;
}

/** To a tenth, since moves at a large table differ by less than a point. */
export function sayWinChance(chance: number): string {
  return chance < 0.01 || chance > 0.99 ? percent(chance) : `${(100 * chance).toFixed(1)}%`;
}

/** A move as something to do: "bid seven 4s", "call Liar". */
export function sayChoice(rules: Rules, move: Choice, voice: Voice): string {
  const words = wordsOf(rules);
  if (!move) return 'let it pass';
  if (move.kind === 'token') return `spend a token on ${whom(voice, move.target)}`;
  if (move.kind !== 'bid') return `call ${words[move.kind]}`;
  const reroll = move.show ? `, show ${sayHand(rules, move.show)} and reroll` : '';
  return `${words.bid.toLowerCase()} ${sayBid(rules, move)}${reroll}`;
}

/** The case for or against one option, from its numbers. */
export function sayWhy(view: SeatView, advice: Advice, option: Option, voice: Voice): string {
  const { move } = option;
  const { bid } = view.table;
  if (move?.kind === 'bid') return whyBid(view, move, option, voice);
  if (move?.kind === 'token') return whyToken(view, move.target, advice, option, voice);
  if (!move || !bid) return 'Keeping quiet risks nothing.';
  return move.kind === 'liar' ? whyLiar(view, bid, advice, option) : whyExact(view, bid, advice, option);
}

/** The bids are mentioned only where they move the odds by this much. */
const SWAY = 0.05;

function sayTruth(view: SeatView, bid: Bid, chance: number): string {
  const plain = oddsOf(view, bid).atLeast;
  if (Math.abs(chance - plain) < SWAY) return `${percent(chance)} true`;
  return `${percent(plain)} true by the dice alone, ${percent(chance)} given the bidding`;
}

function whyBid(view: SeatView, move: BidMove, { chance, bluff, leaves }: Option, voice: Voice): string {
  const { table, seat, cup } = view;
  const next = seatAfter(table, seat);
  const held = countMatches(cup.concat(table.shown[seat]), move.face, wildOf(table));
  const holds = `${does(voice, seat, 'hold')} ${held > 0 ? spell(held) : 'none'}`;
  const truth = move.show
    ? `Rolling ${sayDice(cup.length - move.show.length)} again makes it ${percent(chance)} true.`
    : chance === 1
      ? 'The dice in view make it certain.'
      : chance === 0
        ? 'The dice in view rule it out.'
        : `${holds}, and it is ${sayTruth(view, move, chance)}.`;
  if (leaves === null) return `${truth} It leaves ${whom(voice, next)} no raise.`;
  if (chance < 0.35) return `${truth} It works only if ${whom(voice, next)} will not call.`;
  if (leaves < 0.5) return `${truth} It leaves ${whom(voice, next)} no raise above ${percent(leaves)}.`;
  if (bluff && !move.show) return `${truth} As a bluff, it hides ${whose(voice, seat)} real hand.`;
  if (table.bid && move.count > leastCount(table, move.face))
    return `${truth} The jump takes easy raises away from ${whom(voice, next)}.`;
  return `${truth} It leaves ${whom(voice, next)} a raise at ${percent(leaves)}.`;
}

function whyLiar(view: SeatView, bid: Bid, { safest }: Advice, { chance }: Option): string {
  const claim = sayBid(view.table.rules, bid);
  if (chance === 0) return `The dice in view already make ${claim}, so the call must fail.`;
  if (chance === 1) return `The unseen dice are too few to make ${claim}, so the call must win.`;
  const raise = safest === null ? 'No raise is left.' : `The safest raise is ${percent(safest)} true.`;
  return `${capital(claim)} is ${sayTruth(view, bid, 1 - chance)}. ${raise}`;
}

function whyExact(view: SeatView, bid: Bid, { standing, safest }: Advice, { chance }: Option): string {
  const { table, seat } = view;
  const words = wordsOf(table.rules);
  const claim = `exactly ${sayBid(table.rules, bid)}`;
  if (chance === 0) return `The dice in view rule out ${claim}.`;
  if (chance === 1) return `The dice in view make ${claim}.`;
  const odds = `The chance of ${claim} is ${percent(chance)}`;
  if (seat !== table.turn) return `${odds}, and a miss costs a die.`;
  const raise = safest === null ? '' : ` and ${percent(safest)} for the safest raise`;
  return `${odds}, against ${percent(1 - (standing ?? 1))} for ${words.liar}${raise}.`;
}

function whyToken(view: SeatView, target: Seat, { options }: Advice, token: Option, voice: Voice): string {
  const { table } = view;
  const lifted = liftedCount(table, target);
  const from = `${lifted < hiddenCount(table, target) ? 'Part of ' : ''}${whose(voice, target)} cup`;
  const shows = `${capital(from)} is ${spell(lifted)} of the ${sayDice(tallyOf(view, 1).unseen)} unseen.`;
  const gain = token.winChance - (options.find(({ move }) => move?.kind !== 'token')?.winChance ?? 0);
  return gain > 0
    ? `${shows} A look now is worth ${sayPoints(gain)} more than the best move without it.`
    : `${shows} Keeping the token is worth ${sayPoints(-gain)} more than a look now.`;
}

/** What a grade rests on. */
export function sayJudgement({ table }: SeatView, judgement: Judgement, voice: Voice): string {
  const { grade, mixed, loss, best, played } = judgement;
  if (mixed) return 'Good play mixes this in, so as not to be read.';
  if (loss === 0) return `Nothing was better: ${sayWinChance(played.winChance)} to win the game.`;
  const other = sayChoice(table.rules, best.move, voice);
  if (grade === 'best')
    return `As good as the coach’s choice, to ${other}: ${sayWinChance(played.winChance)} to win the game.`;
  return `It gave up ${sayPoints(loss)} of win chance. Best was to ${other}.`;
}

export function sayLuck({ luck, played }: Decision): string {
  if (luck === null) return '';
  const odds = `${played.move?.kind === 'bid' ? 'true' : 'right'} ${percent(played.chance)} of the time`;
  if (luck === 'lucky') return `Lucky: it came off, though it is only ${odds}.`;
  return played.chance >= 0.5
    ? `Unlucky: it is ${odds}, but not this time.`
    : `Unlucky: it failed, but it is ${odds}, and nothing was much better.`;
}
