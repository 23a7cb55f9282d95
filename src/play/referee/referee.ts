import type { RoomEvent } from '../room/index.ts';
import type { Listener } from './audience.ts';
import { DamagedJournal, Ledger } from './ledger.ts';
import type { Line, Message, Shut } from './line.ts';
import { Sitting } from './sitting.ts';
import type { Staff } from './staff.ts';

const RETRY_UNREADABLE = 60_000;

/** Runs any number of tables. It knows nothing of sockets, disks or threads. */
export class Referee {
  readonly #staff: Staff;
  readonly #startedAt: number;
  readonly #sittings = new Map<string, Sitting>();
  readonly #loading = new Map<string, Promise<Sitting | Shut>>();
  /** When tables that left memory are really due: a restart puts clocks back, and their stored deadlines with them. */
  #resting = new Map<string, number>();
  #closed = false;

  constructor(staff: Staff) {
    this.#staff = staff;
    this.#startedAt = staff.clock.now();
  }

  get tablesInMemory(): number {
    return this.#sittings.size;
  }

  /** Stores a new table. False if the code is taken. */
  async open(code: string, events: readonly RoomEvent[]): Promise<boolean> {
    const ledger = new Ledger(this.#staff.journal, code);
    return typeof (await ledger.append('open', events, this.#staff.clock.now())) !== 'string';
  }

  /** A line to a table for the holder of a key. It first hears the scene, or that it is shut. */
  attach(code: string, key: string, hear: (message: Message) => void): Line {
    const listener: Listener = { key, hear, member: null };
    let sitting: Sitting | null = null;
    const attached = this.wake(code).then((woken) => {
      if (typeof woken === 'string') return hear({ type: 'shut', reason: woken });
      sitting = woken;
      sitting.attach(listener);
    });
    const whenAttached = (act: (sitting: Sitting) => void) => {
      if (sitting) act(sitting);
      else void attached.then(() => sitting && act(sitting));
    };
    return {
      send: (request) => whenAttached((at) => at.request(listener, request)),
      close: () => whenAttached((at) => at.detach(listener)),
    };
  }

  /** Brings a table into memory, where its clocks and bots run. */
  wake(code: string): Promise<Sitting | Shut> {
    if (this.#closed) return Promise.resolve('unavailable');
    const sitting = this.#sittings.get(code);
    if (sitting) return Promise.resolve(sitting);
    const loading = this.#loading.get(code) ?? this.#load(code).finally(() => this.#loading.delete(code));
    this.#loading.set(code, loading);
    return loading;
  }

  /** Tells a table in memory that another writer has added to its journal. */
  refresh(code: string): void {
    this.#sittings.get(code)?.refresh();
  }

  /** Lets go of the tables that nobody is at, and where nothing is due by `until`. */
  releaseIdle(until: number): void {
    for (const [code, sitting] of this.#sittings) {
      if (!sitting.isIdle(until)) continue;
      this.#sittings.delete(code);
      this.#resting.set(code, sitting.nextDue);
      void sitting.close();
    }
  }

  /** Brings back the tables whose stored deadline comes by `until`. */
  async wakeDue(codes: readonly string[], until: number): Promise<void> {
    const resting = this.#resting;
    this.#resting = new Map();
    for (const code of codes) {
      const due = resting.get(code) ?? 0;
      if (due > until) this.#resting.set(code, due);
      else if (typeof (await this.wake(code)) === 'string') this.#resting.set(code, until + RETRY_UNREADABLE);
    }
  }

  /** Finishes the commands in hand, and stops every clock. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#sittings.values()].map((sitting) => sitting.close()));
  }

  async #load(code: string): Promise<Sitting | Shut> {
    const ledger = new Ledger(this.#staff.journal, code);
    try {
      await ledger.catchUp();
    } catch (error) {
      this.#staff.report(`A table could not be read: ${error instanceof Error ? error.message : ''}`, code);
      return error instanceof DamagedJournal ? 'damaged' : 'unavailable';
    }
    if (this.#closed) return 'unavailable';
    if (!ledger.room) return ledger.sequence > 0 ? 'damaged' : 'no-table';
    const sitting = new Sitting(this.#staff, code, ledger, ledger.room, this.#startedAt);
    this.#sittings.set(code, sitting);
    return sitting;
  }
}
