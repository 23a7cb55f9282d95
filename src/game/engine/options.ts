/** What a table calls its three moves. They travel with the preset. */
export interface MoveWords {
  readonly bid: string;
  readonly liar: string;
  readonly exact: string;
}

export interface Options {
  readonly dice: number;
  readonly sides: number;
  readonly wild: 'ones' | 'none' | 'star';
  readonly wildBids: 'plain' | 'after-double' | 'before-double' | 'never';
  readonly wildOpening: 'yes' | 'no';
  readonly raise: 'count-then-face' | 'count-only' | 'face-then-count' | 'neither-lower';
  readonly penalty: 'one-die' | 'difference';
  readonly exactBid: 'caller-loses' | 'others-lose' | 'caller-gives';
  readonly exactCall: 'off' | 'bidder-loses' | 'others-lose' | 'caller-regains';
  readonly exactCallBy: 'turn' | 'anyone';
  readonly opener: 'loser' | 'caller' | 'winner' | 'leader' | 'last';
  readonly palifico: 'off' | 'strict' | 'relaxed';
  readonly reroll: 'off' | 'on';
  readonly tokens: number;
  readonly goal: 'keep' | 'shed';
  readonly leaderShows: number;
  readonly leaderPenalty: 'off' | 'on';
  readonly tokenGain: 'off' | 'on';
  readonly tokenBy: 'anyone' | 'behind';
  readonly tokenLifts: 'all' | 'one' | 'two' | 'three';
}

export const MAX_TOKENS = 3;

export const hasTokens = (o: Options): boolean => o.tokens > 0 || o.tokenGain === 'on';

export type OptionName = keyof Options;
export type OptionValue = Options[OptionName];

export interface Option<Value = OptionValue> {
  readonly label: string;
  readonly classic: Value;
  readonly choices: readonly { readonly value: Value; readonly label: string }[];
  /** Absent where the option always has a bearing on play. */
  readonly applies?: (options: Options) => boolean;
  /** The rule as a player reads it; empty where there is nothing to tell. */
  readonly sentence: (options: Options, words: MoveWords) => string;
}

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => ({ value: from + i, label: String(from + i) }));

/** The first choice is the classic one. */
function oneOf<Value extends string>(labels: Record<Value, string>) {
  const choices = (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
  return { classic: choices[0].value, choices };
}

const wilds = (o: Options) => (o.wild === 'star' ? 'stars' : 'ones');
const most = (o: Options) => (o.goal === 'shed' ? 'fewest' : 'most');
const fewest = (o: Options) => (o.goal === 'shed' ? 'most' : 'fewest');
const lower = (word: string) => word.toLowerCase();

/** Every option, in the order in which a newcomer should hear of them. */
export const OPTIONS: { readonly [Name in OptionName]: Option<Options[Name]> } = {
  dice: {
    label: 'Dice each',
    classic: 5,
    choices: range(1, 8),
    sentence: (o, { bid }) =>
      `Everyone starts with ${o.dice} ${o.dice === 1 ? 'die' : 'dice'} and rolls in secret. A ${lower(bid)} says that at least so many of all the dice in play show one face.`,
  },
  sides: {
    label: 'Faces on a die',
    classic: 6,
    choices: range(2, 6),
    sentence(o) {
      const top = o.wild === 'star' ? o.sides - 1 : o.sides;
      return `The faces are ${top === 1 ? '1' : `1 to ${top}`}${o.wild === 'star' ? ' and a star' : ''}.`;
    },
  },
  wild: {
    label: 'Wild face',
    ...oneOf({ ones: 'Ones', none: 'None', star: 'A star' }),
    sentence: (o, { bid }) =>
      o.wild === 'none'
        ? 'Nothing is wild: only the face that was named counts.'
        : `${o.wild === 'star' ? 'Stars' : 'Ones'} are wild: they count toward a ${lower(bid)} on any face.`,
  },
  raise: {
    label: 'A raise needs',
    ...oneOf({
      'count-then-face': 'Higher count, or same count and higher face',
      'count-only': 'Higher count',
      'face-then-count': 'Higher face, or same face and higher count',
      'neither-lower': 'Higher count or face, and neither lower',
    }),
    sentence: (o) =>
      `On your turn, raise or call. A raise is ${
        {
          'count-then-face': 'a higher count of any face, or the same count of a higher face',
          'count-only': 'a higher count, of any face',
          'face-then-count': 'any count of a higher face, or a higher count of the same face',
          'neither-lower': 'a higher count or a higher face, and neither may drop',
        }[o.raise]
      }.`,
  },
  wildBids: {
    label: 'Bids on the wild face',
    ...oneOf({
      plain: 'Rank like any other',
      'after-double': 'Rank just above double',
      'before-double': 'Rank just below double',
      never: 'Not allowed',
    }),
    applies: (o) => o.wild !== 'none',
    sentence(o, { bid }) {
      if (o.wildBids === 'never') return `Nobody may ${lower(bid)} on ${wilds(o)}.`;
      const alone = `A ${lower(bid)} on ${wilds(o)} counts ${wilds(o)} alone`;
      if (o.wildBids === 'plain') return `${alone}, and ranks like any other.`;
      const [beat, loseTo] = o.wildBids === 'after-double' ? ['four', 'five'] : ['three', 'four'];
      const free = o.raise === 'neither-lower' ? ` Onto or off ${wilds(o)}, the face may drop.` : '';
      return `${alone}, so it is worth about double: two ${wilds(o)} beat ${beat} of any other face, and lose to ${loseTo}.${free}`;
    },
  },
  wildOpening: {
    label: 'Opening on the wild face',
    ...oneOf({ yes: 'Allowed', no: 'Not allowed' }),
    applies: (o) => o.wild !== 'none' && o.wildBids !== 'never',
    sentence: (o) => `A round may ${o.wildOpening === 'no' ? 'not ' : ''}open on ${wilds(o)}.`,
  },
  penalty: {
    label: 'Being wrong costs',
    ...oneOf({ 'one-die': 'One die', difference: 'As many dice as you miss by' }),
    sentence: (o, { bid, liar }) =>
      `Call ${liar} if you think that the ${lower(bid)} is too high, and all cups lift. ${
        o.goal === 'shed'
          ? 'Whoever was right puts one die away.'
          : o.penalty === 'one-die'
            ? 'Whoever was wrong loses one die.'
            : 'Whoever was wrong loses the difference: a miss by three costs three dice.'
      }`,
  },
  exactBid: {
    label: 'A called bid that is spot on',
    ...oneOf({
      'caller-loses': 'The caller loses a die',
      'others-lose': 'All but the bidder lose a die',
      'caller-gives': 'The caller gives the bidder a die',
    }),
    sentence: (o, { bid, liar }) =>
      `If ${liar} is called and the ${lower(bid)} is spot on, ${
        {
          'caller-loses': o.goal === 'shed' ? 'the bidder was right' : 'the caller loses one die',
          'others-lose': 'everyone but the bidder loses one die',
          'caller-gives': `the caller loses one die and the bidder gains one, up to ${o.dice}`,
        }[o.exactBid]
      }.`,
  },
  exactCall: {
    label: 'Calling a bid exact',
    ...oneOf({
      off: 'Not allowed',
      'bidder-loses': 'If right, the bidder loses a die',
      'others-lose': 'If right, all others lose a die',
      'caller-regains': 'If right, the caller regains a die',
    }),
    sentence(o, { bid, exact }) {
      if (o.exactCall === 'off') return '';
      const call = `Call ${exact} if you think that the ${lower(bid)} is spot on.`;
      if (o.goal === 'shed') return `${call} If it is, you put one die away; if not, the bidder does.`;
      const prize = {
        'bidder-loses': 'the bidder loses one die',
        'others-lose': 'everyone else loses one die',
        'caller-regains': `you gain one die, up to ${o.dice}, and open the next round`,
      }[o.exactCall];
      return `${call} If it is, ${prize}; if not, you lose one.`;
    },
  },
  exactCallBy: {
    label: 'Who may call exact',
    ...oneOf({ turn: 'The seat on turn', anyone: 'Anyone but the bidder' }),
    applies: (o) => o.exactCall !== 'off',
    sentence: (o, { exact }) =>
      o.exactCallBy === 'turn'
        ? `You may call ${exact} only on your turn.`
        : `Anyone but the bidder may call ${exact}, even out of turn.`,
  },
  reroll: {
    label: 'Show and reroll',
    ...oneOf({ off: 'Off', on: 'On' }),
    sentence: (o, { bid }) =>
      o.reroll === 'on'
        ? `With a ${lower(bid)}, you may show some of your hidden dice and roll all the rest again.`
        : '',
  },
  tokens: {
    label: 'Mystical tokens each',
    classic: 0,
    choices: range(0, MAX_TOKENS),
    sentence: (o) =>
      hasTokens(o)
        ? `Everyone ${o.tokens > 0 ? `has ${o.tokens}` : 'starts with no'} mystical ${o.tokens === 1 ? 'token' : 'tokens'}. On your turn, spend one to lift the cup of another player who has the most dice, for the rest of the round. It is then still your turn.`
        : '',
  },
  tokenGain: {
    label: 'Losing earns a token',
    ...oneOf({ off: 'Off', on: 'On' }),
    sentence: (o) =>
      o.tokenGain === 'on'
        ? `Whoever loses ${o.goal === 'shed' ? 'a round' : 'dice'} gains a token, up to ${MAX_TOKENS}.`
        : '',
  },
  tokenBy: {
    label: 'Who may spend a token',
    ...oneOf({ anyone: 'Anyone', behind: 'Only someone who is behind' }),
    applies: hasTokens,
    sentence: (o) =>
      o.tokenBy === 'behind'
        ? `You may spend a token only while someone has ${o.goal === 'shed' ? 'fewer' : 'more'} dice than you.`
        : '',
  },
  tokenLifts: {
    label: 'A token uncovers',
    ...oneOf({ all: 'The whole cup', one: 'One die', two: 'Two dice', three: 'Three dice' }),
    applies: hasTokens,
    sentence: (o) =>
      o.tokenLifts === 'all' ? '' : `A token uncovers only ${o.tokenLifts} of the dice, picked by chance.`,
  },
  leaderShows: {
    label: 'Dice that a sole leader shows',
    classic: 0,
    choices: range(0, 3),
    sentence: (o) =>
      o.leaderShows > 0
        ? `At each roll, a player who alone has the ${most(o)} dice shows ${o.leaderShows} of them, picked by chance.`
        : '',
  },
  leaderPenalty: {
    label: 'A sole leader who is wrong',
    ...oneOf({ off: 'Loses as anyone does', on: 'Loses one die more' }),
    applies: (o) => o.goal === 'keep',
    sentence: (o) =>
      o.leaderPenalty === 'on' ? 'A player who alone has the most dice loses one more for being wrong.' : '',
  },
  opener: {
    label: 'The next round is opened by',
    ...oneOf({
      loser: 'Whoever was wrong',
      caller: 'The caller',
      winner: 'Whoever was right',
      leader: 'The leader',
      last: 'Whoever is last',
    }),
    sentence: (o) =>
      `${
        {
          loser: 'Whoever was wrong',
          caller: 'The caller',
          winner: 'Whoever was right',
          leader: `Whoever has the ${most(o)} dice`,
          last: `Whoever has the ${fewest(o)} dice`,
        }[o.opener]
      } opens the next round.`,
  },
  palifico: {
    label: 'Palifico',
    ...oneOf({ off: 'Off', strict: 'Strict', relaxed: 'Relaxed' }),
    sentence: (o, { exact }) =>
      o.palifico === 'off'
        ? ''
        : `The first time that you drop to one die, with three or more players left, you open a palifico round: nothing is wild${
            o.exactCall === 'off' ? '' : `, nobody may call ${exact}`
          }, and every raise keeps the face${o.palifico === 'relaxed' ? ', unless its bidder has one die' : ''}.`,
  },
  goal: {
    label: 'The winner is',
    ...oneOf({ keep: 'The last with dice', shed: 'The first with none' }),
    sentence: (o) =>
      o.goal === 'keep' ? 'The last player with dice wins.' : 'The first player with no dice wins.',
  },
};

export const OPTION_NAMES = Object.keys(OPTIONS) as readonly OptionName[];
