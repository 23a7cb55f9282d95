import { apply } from '../../dist/play/room/index.js';

/** Where a game stands, as a key. */
export const spotOf = ({ round, phase, moves }) => `${round} ${phase} ${moves.length}`;

/** The one true journal of the simulated table, and who is at it on which server. */
export class Database {
  entries = [];
  room = null;
  deadline = null;
  /** Every position that the game has been in, in order. */
  spots = new Map();
  guests = new Map();
  up = true;

  constructor(world) {
    this.world = world;
  }

  has(commandId) {
    return this.entries.some((entry) => entry.commandId.endsWith(commandId));
  }

  append(sequence, commandId, events, { deadline }) {
    if (sequence !== this.entries.length) return 'conflict';
    if (this.entries.some((entry) => entry.commandId === commandId))
      this.world.fail(`The command "${commandId}" took effect twice.`);
    this.entries.push({ commandId, events: JSON.stringify(events) });
    this.deadline = deadline;
    for (const event of events) {
      this.room = apply(this.room, event);
      const { match } = this.room;
      if (match && !this.spots.has(spotOf(match.game.table)))
        this.spots.set(spotOf(match.game.table), { order: this.spots.size, game: match.game });
    }
    this.world.stored(this.room);
    return 'stored';
  }

  read(from) {
    return this.entries
      .slice(from)
      .map(({ commandId, events }) => ({ commandId, events: JSON.parse(events) }));
  }
}
