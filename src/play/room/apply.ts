import { newGame, play, roll, type Game, type Result } from '../../game/engine/index.ts';
import { parseRules } from '../../game/notation/index.ts';
import type { RoomEvent } from './events.ts';
import { seatsOf, type Match, type Room, type Said } from './room.ts';

const CHAT_KEPT = 50;

export const withChat = (chat: readonly Said[], said: Said): Said[] => [...chat, said].slice(-CHAT_KEPT);

/** The room after an event. It throws on one that could not have happened, which only a damaged journal holds. */
export function apply(room: Room | null, event: RoomEvent): Room {
  if (event.type === 'set') {
    const rules = parseRules(event.settings.rules);
    if (!rules.ok) throw new Error(rules.error);
    const settings = { ...event.settings, rules: rules.value };
    if (!room)
      return { settings, members: [], removed: [], chairs: [], wins: {}, nextId: 1, chat: [], match: null };
    const sameClock = settings.clock === room.settings.clock;
    return {
      ...room,
      settings,
      match: sameClock ? room.match : room.match && { ...room.match, since: event.at },
    };
  }
  if (!room) throw new Error('A journal starts with the settings.');

  switch (event.type) {
    case 'member': {
      const { member } = event;
      const at = room.members.findIndex(({ id }) => id === member.id);
      const members = at < 0 ? [...room.members, member] : room.members.with(at, member);
      return { ...room, members, nextId: Math.max(room.nextId, member.id + 1) };
    }
    case 'removed':
      return {
        ...room,
        members: room.members.filter(({ id }) => id !== event.member),
        removed: [
          ...room.removed,
          ...room.members.filter(({ id }) => id === event.member).map(({ key }) => key),
        ],
      };
    case 'seated':
      return {
        ...room,
        chairs: event.chairs,
        nextId: Math.max(room.nextId, ...event.chairs.map(({ id }) => id + 1)),
      };
    case 'said': {
      const { member, text, taunt } = event;
      const name = room.members.find(({ id }) => id === member)?.name ?? '';
      return { ...room, chat: withChat(room.chat, { member, name, text, taunt }) };
    }
    case 'resumed':
      return { ...room, match: room.match && { ...room.match, since: Math.max(room.match.since, event.at) } };
    case 'started':
      return { ...room, match: startMatch(room, event) };
    default: {
      if (!room.match) throw new Error('No game has started.');
      const match = applyToMatch(room.match, event);
      const ended = event.type === 'moved' && match.game.table.phase === 'over';
      const { settings, members, removed, chairs, nextId, chat } = room;
      return {
        settings,
        members,
        removed,
        chairs,
        wins: ended ? winsAfter(room, match) : room.wins,
        nextId,
        chat,
        match,
      };
    }
  }
}

type EventOf<Type> = Extract<RoomEvent, { type: Type }>;

function gameFrom(result: Result<string>): Game {
  if (!result.ok) throw new Error(`A stored event breaks the rule ${result.rule}.`);
  return result.game;
}

function startMatch({ settings, chairs, match }: Room, event: EventOf<'started'>): Match {
  const { id, opener, seed, botSeed, commitment, dice, round, at } = event;
  return {
    number: (match?.number ?? 0) + 1,
    id,
    startedAt: at,
    chairs,
    opener,
    game: gameFrom(newGame(settings.rules, { seats: dice ?? chairs.length, opener, round })),
    seed,
    salts: chairs.map(() => null),
    botSeed,
    commitment,
    since: at,
    ready: [],
    standIns: [],
    stoodIn: chairs.map(() => []),
    abandoned: false,
  };
}

function applyToMatch(
  match: Match,
  event: EventOf<'salted' | 'rolled' | 'moved' | 'ready' | 'stand-in' | 'abandoned'>,
): Match {
  switch (event.type) {
    case 'salted': {
      const seats = seatsOf(match.chairs, event.member);
      return { ...match, salts: match.salts.map((salt, seat) => (seats.includes(seat) ? event.salt : salt)) };
    }
    case 'rolled':
      return { ...match, game: gameFrom(roll(match.game, event.hands)), since: event.at, ready: [] };
    case 'moved': {
      const { seat, move, at } = event;
      const { round } = match.game.table;
      const noted = !match.standIns.includes(seat) || match.stoodIn[seat].includes(round);
      const stoodIn = noted ? match.stoodIn : match.stoodIn.with(seat, [...match.stoodIn[seat], round]);
      return { ...match, game: gameFrom(play(match.game, seat, move, event)), since: at, stoodIn };
    }
    case 'ready':
      return { ...match, ready: [...match.ready, event.member] };
    case 'stand-in': {
      const others = match.standIns.filter((seat) => seat !== event.seat);
      return { ...match, standIns: event.on ? [...others, event.seat] : others };
    }
    case 'abandoned':
      return { ...match, abandoned: true };
  }
}

function winsAfter({ wins }: Room, { chairs, game }: Match): Room['wins'] {
  const winners = chairs.filter((_, seat) => game.table.places[seat] === 1);
  return { ...wins, ...Object.fromEntries(winners.map(({ id }) => [id, (wins[id] ?? 0) + 1])) };
}
