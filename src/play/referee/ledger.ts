import { apply, isUnderWay, nextChore, readEvents, recordOf } from '../room/index.ts';
import type { Room, RoomEvent } from '../room/index.ts';
import type { Appended, Filing, Journal } from './journal.ts';

/** An event, with the room on each side of it. */
export interface Step {
  readonly event: RoomEvent;
  readonly before: Room | null;
  readonly after: Room;
}

export class DamagedJournal extends Error {}

/** A resend comes soon after its original, so only the latest ids need remembering. */
const IDS_KEPT = 256;

const NOBODY = { here: new Set<number>(), pace: 'normal', from: 0, asked: false } as const;

/** One table's room, kept in step with its journal. The room never holds what is not stored. */
export class Ledger {
  room: Room | null = null;
  sequence = 0;
  readonly #done = new Set<string>();
  readonly #journal: Journal;
  readonly #table: string;

  constructor(journal: Journal, table: string) {
    this.#journal = journal;
    this.#table = table;
  }

  has(commandId: string): boolean {
    return this.#done.has(commandId);
  }

  /** Takes in what is stored but not yet known here. */
  async catchUp(): Promise<Step[]> {
    const entries = await this.#journal.read(this.#table, this.sequence);
    let room = this.room;
    let read;
    try {
      read = entries.map(({ commandId, events }) => {
        const steps = stepsOf(room, readEvents(events));
        room = steps.at(-1)?.after ?? room;
        return { commandId, steps };
      });
    } catch {
      // The cause would quote the event, which may hold a seed or a hand.
      throw new DamagedJournal('Its journal cannot be replayed.');
    }
    for (const { commandId, steps } of read) this.#take(commandId, steps);
    return read.flatMap(({ steps }) => steps);
  }

  async append(
    commandId: string,
    events: readonly RoomEvent[],
    at: number,
  ): Promise<Step[] | Exclude<Appended, 'stored'>> {
    const steps = stepsOf(this.room, events);
    const filing = filingOf(this.room, steps.at(-1)?.after ?? this.room, at);
    const outcome = await this.#journal.append(this.#table, this.sequence, commandId, events, filing);
    if (outcome !== 'stored') return outcome;
    this.#take(commandId, steps);
    return steps;
  }

  #take(commandId: string, steps: readonly Step[]): void {
    this.room = steps.at(-1)?.after ?? this.room;
    this.sequence++;
    this.#done.add(commandId);
    if (this.#done.size < 2 * IDS_KEPT) return;
    for (const id of [...this.#done].slice(0, IDS_KEPT)) this.#done.delete(id);
  }
}

function stepsOf(start: Room | null, events: readonly RoomEvent[]): Step[] {
  let room = start;
  return events.map((event) => {
    const before = room;
    room = apply(before, event);
    return { event, before, after: room };
  });
}

function filingOf(before: Room | null, room: Room | null, at: number): Filing {
  const underWay = isUnderWay(room?.match ?? null);
  return {
    at,
    deadline: (room && nextChore(room, NOBODY)?.at) ?? null,
    underWay,
    record: room && !underWay && isUnderWay(before?.match ?? null) ? recordOf(room) : null,
  };
}
