import { parseRules, shortText } from '../../game/notation/index.ts';
import {
  accept,
  refuse,
  type Decision,
  type HostCommand,
  type PartyCommand,
  type Situation,
} from './commands.ts';
import type { RoomEvent } from './events.ts';
import { freeBotName, freeName, setting } from './opening.ts';
import {
  CLOCK_RANGE,
  isUnderWay,
  MAX_CHAT_LENGTH,
  MAX_MEMBERS,
  memberWithKey,
  seatsOf,
  type Chair,
  type Member,
  type Room,
} from './room.ts';

// Who is at the table, where they sit, and what they say.

type Of<Type> = Extract<PartyCommand | HostCommand, { type: Type }>;

const FULL = 'Every seat is taken.';
const hasRoom = (room: Room) => room.chairs.length < room.settings.seats;
const namesAt = (room: Room) => [...room.members, ...room.chairs].map(({ name }) => name);
const seated = (chairs: readonly Chair[]): RoomEvent => ({ type: 'seated', chairs });
const seating = (room: Room, { id, name }: Member) =>
  seated([...room.chairs, { id, name, member: id, bot: null }]);

export function join(room: Room, key: string, { name, kind, newcomer, watch }: Of<'join'>): Decision {
  if (memberWithKey(room, key)) return accept();
  if (room.removed.includes(key)) return refuse('The host removed you from this table.');
  if (room.settings.locked) return refuse('This table is locked. Ask its host to unlock it.');
  if (room.members.length >= MAX_MEMBERS)
    return refuse(`A table holds ${MAX_MEMBERS} players and watchers at most.`);
  const member = {
    id: room.nextId,
    key,
    name: freeName(name, namesAt(room)),
    kind,
    newcomer,
    odds: room.settings.odds,
  };
  if (!member.name) return refuse('Give a name, so that the others know who you are.');
  const sits = !watch && kind !== 'screen' && hasRoom(room) && !isUnderWay(room.match);
  if (kind === 'program' && !watch && !sits) return refuse(hasRoom(room) ? 'A game is under way.' : FULL);
  return accept({ type: 'member', member }, ...(sits ? [seating(room, member)] : []));
}

export function sit(room: Room, member: Member, wanted: boolean): Decision {
  const others = room.chairs.filter((chair) => chair.member !== member.id);
  if (wanted === others.length < room.chairs.length) return accept();
  if (!wanted) return accept(seated(others));
  return hasRoom(room) ? accept(seating(room, member)) : refuse(FULL);
}

export function say(member: Member, { text, taunt }: Of<'say'>): Decision {
  const line = shortText(text, MAX_CHAT_LENGTH + 1);
  if (Array.from(line).length > MAX_CHAT_LENGTH)
    return refuse(`A line of chat may be ${MAX_CHAT_LENGTH} characters at most.`);
  return line
    ? accept({ type: 'said', member: member.id, text: line, taunt })
    : refuse('There is nothing to say.');
}

export function changeSettings(room: Room, change: Of<'set'>, { now }: Situation): Decision {
  const { settings } = room;
  const { clock = settings.clock, odds = settings.odds, locked = settings.locked } = change;
  const rules = change.rules === undefined ? undefined : parseRules(change.rules);
  if (rules && !rules.ok) return refuse(rules.error);
  if (rules && isUnderWay(room.match)) return refuse('The rules can change once this game is over.');
  if (clock !== null && (clock < CLOCK_RANGE.least || clock > CLOCK_RANGE.most))
    return refuse('A turn’s clock is off, or from 15 seconds to 24 hours.');
  const changed = change.odds === undefined ? [] : room.members.filter((member) => member.odds !== odds);
  return accept(
    setting({ ...settings, rules: rules?.value ?? settings.rules, clock, odds, locked }, now),
    ...changed.map((member) => ({ type: 'member', member: { ...member, odds } }) as const),
  );
}

const GONE = 'They have left the table.';

export function showOdds(room: Room, { member: id, odds }: Of<'show-odds'>): Decision {
  const member = room.members.find((other) => other.id === id);
  return member ? accept({ type: 'member', member: { ...member, odds } }) : refuse(GONE);
}

export function addBot(room: Room, bot: string, { bots }: Situation): Decision {
  if (!bots.includes(bot)) return refuse(`The bots are ${bots.join(', ')}.`);
  if (!hasRoom(room)) return refuse(FULL);
  return accept(
    seated([...room.chairs, { id: room.nextId, name: freeBotName(namesAt(room)), member: null, bot }]),
  );
}

export function moveChair({ chairs }: Room, { chair, to }: Of<'move-chair'>): Decision {
  const from = chairs.findIndex(({ id }) => id === chair);
  return from < 0 ? refuse(GONE) : accept(seated(chairs.toSpliced(from, 1).toSpliced(to, 0, chairs[from])));
}

export function remove({ members, chairs, match }: Room, host: Member, id: number): Decision {
  if (id === host.id) return refuse('The host cannot remove themselves. Stand up to watch instead.');
  const events = [seated(chairs.filter((chair) => chair.id !== id))];
  if (members.some((member) => member.id === id)) events.push({ type: 'removed', member: id });
  if (isUnderWay(match))
    for (const seat of seatsOf(match.chairs, id)) events.push({ type: 'stand-in', seat, on: true });
  return accept(...events);
}
