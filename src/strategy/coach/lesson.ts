import {
  facesOf,
  mayCallExact,
  mayReroll,
  soleLeader,
  tokenTargets,
  wildOf,
  wordsOf,
  type Bid,
  type Face,
  type Rules,
  type SeatView,
} from '../../game/engine/index.ts';
import { oddsOf, tallyOf } from '../../game/odds/index.ts';
import {
  percent,
  sayBid,
  sayDice,
  sayFace,
  sayOption,
  sayPalifico,
  sayWilds,
  spell,
  who,
  type Voice,
} from '../../game/words/index.ts';
import { leastRaises } from './reading.ts';

/** The first roll of a first game: three small cups, the learner's first, with a pair in it to bid on. */
export function lessonStart(rules: Rules): Face[][] {
  const wild = wildOf({ rules, palifico: false });
  const plain = facesOf(rules).filter((face) => face !== wild);
  const face = (step: number) => plain[(2 + step) % plain.length];
  const hands = [
    [face(0), wild ?? face(0)],
    [face(1), face(0)],
    [face(2), face(4)],
  ];
  return hands.map((hand) => hand.slice(0, rules.dice));
}

/** What to tell a learner now. Each rule comes when it first matters, and then advice takes its place. */
export function lessonFor(view: SeatView, voice: Voice): string {
  const { table, seat, past } = view;
  const { bid } = table;
  if (table.turn !== seat) return whileWaiting(view);
  if (table.palifico) return `${sayPalifico(table)} ${advise(view)}`;
  const turns = [...past.flatMap(({ moves }) => moves), ...table.moves].filter((each) => each.seat === seat);
  if (turns.length === 0 && !bid) return firstBid(view);

  const notes = notesOn(view);
  const aside = notes.length > 0 ? ` ${notes[Math.max(0, turns.length - 1) % notes.length]}` : '';
  return `${bid ? weighUp(view, bid, voice) : 'You open. Name a face that you can see.'} ${advise(view)}${aside}`;
}

/** The rules that bear on this turn, of which one is told each time. */
function notesOn({ table, seat }: SeatView): string[] {
  const { rules } = table;
  const leads = soleLeader(rules, table.dice) !== null;
  return [
    tokenTargets(table).length > 0 && 'A token uncovers the leader’s dice, and you still move.',
    mayCallExact(table, seat) && `${wordsOf(rules).exact} says that the count is spot on.`,
    mayReroll(table) && 'With a raise, you may show some dice and reroll the rest.',
    leads && sayOption(rules, 'leaderShows'),
    leads && sayOption(rules, 'leaderPenalty'),
    sayOption(rules, 'tokenGain'),
  ].filter((note): note is string => Boolean(note));
}

const likeliest = (view: SeatView): Bid | undefined =>
  leastRaises(view.table)
    .sort((a, b) => oddsOf(view, b).atLeast - oddsOf(view, a).atLeast || worthOf(view, b) - worthOf(view, a))
    .at(0);

const worthOf = (view: SeatView, bid: Bid) => oddsOf(view, bid).expected;

function firstBid(view: SeatView): string {
  const { table } = view;
  const { rules } = table;
  const { bid: word } = wordsOf(rules);
  const { face } = likeliest(view) ?? { face: 1 };
  const { seen } = tallyOf(view, face);
  const wilds = wildOf(table) === null ? '' : ` (${sayWilds(table, null)})`;
  return `You see only your own dice, but a ${word.toLowerCase()} is about all ${spell(table.inPlay)}: “there are at least ${sayBid(rules, { count: seen, face })}”. You hold that many${wilds}. Tap the ${sayFace(rules, face)} below, ${seen > 1 ? 'then +, ' : ''}then ${word}.`;
}

function weighUp(view: SeatView, bid: Bid, voice: Voice): string {
  const { table } = view;
  const { seen, unseen } = tallyOf(view, bid.face);
  const claim = `${who(voice, table.bidder)} says ${sayBid(table.rules, bid)}.`;
  if (seen >= bid.count) return `${claim} You can see that many, so it is true.`;
  const needs = `it needs ${spell(bid.count - seen)} from the ${sayDice(unseen)} hidden`;
  return `${claim} You see ${seen > 0 ? spell(seen) : 'none'}, so ${needs}: ${percent(oddsOf(view, bid).atLeast)}.`;
}

/** By the plain odds alone, which a learner can follow. */
function advise(view: SeatView): string {
  const { rules, bid } = view.table;
  const raise = likeliest(view);
  const holds = raise ? oddsOf(view, raise).atLeast : -1;
  const odds = bid && oddsOf(view, bid);
  if (odds && mayCallExact(view.table, view.seat) && odds.exactly > Math.max(holds, 1 - odds.atLeast))
    return `It is ${percent(odds.exactly)} likely to be spot on, so tap ${wordsOf(rules).exact}.`;
  if (!raise || (odds && 1 - odds.atLeast > holds))
    return `${raise ? 'A raise is riskier than a call' : 'No raise is left'}, so tap ${wordsOf(rules).liar}.`;
  return `${bid ? 'Raise to' : 'Try'} ${sayBid(rules, raise)}, which is ${holds === 1 ? 'certain' : `${percent(holds)} true`}.`;
}

function whileWaiting({ table, past }: SeatView): string {
  const { rules } = table;
  const words = wordsOf(rules);
  const lessons = [
    `Play goes clockwise, until someone calls ${words.liar} and the cups lift. ${sayOption(rules, 'raise')}`,
    `${sayOption(rules, 'penalty')} ${sayOption(rules, 'goal')}`,
    sayOption(rules, 'wildBids'),
    `Listen to the others. People mostly name a face that they hold, so each ${words.bid.toLowerCase()} is a clue.`,
  ].filter(Boolean);
  return lessons[Math.min(past.length, lessons.length - 1)];
}
