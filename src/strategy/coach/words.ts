import {
  countMatches,
  facesOf,
  leastCount,
  liftedCount,
  seatAfter,
  wildOf,
  wordsOf,
  type Bid,
  type BidMove,
  type Face,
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
  if (move?.kind === 'bid') return whyBid(view, move, advice, option, voice);
  if (move?.kind === 'token') return whyToken(view, move.target, advice, option);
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

function whyBid(view: SeatView, move: BidMove, advice: Advice, option: Option, voice: Voice): string {
  const { table, seat, cup } = view;
  const { chance } = option;
  const held = heldOf(view, move.face);
  const holds = `${does(voice, seat, 'hold')} ${held > 0 ? spell(held) : 'none'}`;
  const truth = move.show
    ? `Rolling ${sayDice(cup.length - move.show.length)} again makes it ${percent(chance)} true.`
    : chance === 1
      ? `${holds}, and ${held >= move.count ? 'so it is' : 'the open dice make it'} certain.`
      : chance === 0
        ? 'The dice in view rule it out.'
        : `${holds}, and it is ${sayTruth(view, move, chance)}.`;
  return `${truth} ${sayAim(view, move, advice, option, whom(voice, seatAfter(table, seat)))}`;
}

const heldOf = ({ table, seat, cup }: SeatView, face: Face) =>
  countMatches(cup.concat(table.shown[seat]), face, wildOf(table));

/** What a bid does to the next seat: the first thing that sets it apart. */
function sayAim(view: SeatView, move: BidMove, { options }: Advice, option: Option, next: string): string {
  const { table } = view;
  const { chance, winChance, bluff, leaves } = option;
  const call = options.find((each) => each.move?.kind === 'liar');
  if (leaves === null) return `It leaves ${next} no raise.`;
  if (chance < 0.5 && call && call.chance < 0.6 && call.winChance < winChance)
    return `It is safe unless it is called, while ${wordsOf(table.rules).liar} fails ${percent(1 - call.chance)} of the time.`;
  if (chance < 0.35) return `It works only if ${next} will not call.`;
  if (leaves < 0.5) return `It leaves ${next} no raise above ${percent(leaves)}.`;
  if (bluff && !move.show) return 'As a bluff, it points to the wrong face.';
  if (move.count > leastCount(table, move.face) && leaves < 0.9)
    return `The jump takes the easy raises away from ${next}.`;
  if (leaves < 0.8) return `The safest raise that it leaves ${next} is ${percent(leaves)} true.`;
  const hides = facesOf(table.rules).some((face) => heldOf(view, face) > heldOf(view, move.face));
  return `It leaves ${next} an easy raise, so a call is unlikely${hides ? ', and it hides a better face' : ''}.`;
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

function whyToken(view: SeatView, target: Seat, { options }: Advice, token: Option): string {
  const lifted = liftedCount(view.table, target);
  const { unseen } = tallyOf(view, 1);
  const shows = `It shows ${lifted === unseen ? 'every unseen die' : `${spell(lifted)} of the ${sayDice(unseen)} unseen`}.`;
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
