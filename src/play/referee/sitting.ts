import type { Seat } from '../../game/engine/index.ts';
import { accept, decide, doChore, isBotSeat, isNow, isUnderWay, makeMove, momentOf } from '../room/index.ts';
import { nextChore, sceneFor, tellEvent, tellParty } from '../room/index.ts';
import type { Chore, Decision, Moment, Outlook, Pace, Room, Situation, Telling } from '../room/index.ts';
import { Audience, type Asker, type Listener } from './audience.ts';
import { askBots } from './bot-turn.ts';
import type { Ledger, Step } from './ledger.ts';
import type { Request } from './line.ts';
import type { Staff } from './staff.ts';

const NOT_STORED =
  'That could not be saved, so it was not played. The clocks are stopped; try again shortly.';
const RETRY_STORAGE = 2000;
const MAX_ATTEMPTS = 8;

/** One table in memory. It takes one command at a time: judge, store, and only then tell. */
export class Sitting {
  readonly #staff: Staff;
  readonly #code: string;
  readonly #ledger: Ledger;
  readonly #audience: Audience;
  #room: Room;
  #queue = Promise.resolve();
  #queued = 0;
  #cancelTimer: (() => void) | null = null;
  /** Whether the timer is the one that tries storage again, which other commands must not put off. */
  #retrying = false;
  #pace: Pace = 'normal';
  #from: number;
  #asked: Moment | null = null;
  #thinking = false;
  #stalled = false;
  #closed = false;

  /** `from` is when the referee took over: time before that is not counted against anyone. */
  constructor(staff: Staff, code: string, ledger: Ledger, room: Room, from: number) {
    this.#staff = staff;
    this.#code = code;
    this.#ledger = ledger;
    this.#room = room;
    this.#from = from;
    this.#audience = new Audience(staff, () => this.#enqueue(() => this.#tellParty()));
    // Just after a restart, everyone is on their way back.
    if (staff.clock.now() < from + staff.grace) for (const { id } of room.members) this.#audience.expect(id);
    this.#schedule();
  }

  /** Whether it can leave memory with nothing missed before `until`. */
  isIdle(until: number): boolean {
    const { listeners, here } = this.#audience;
    const busy = listeners.size > 0 || here.size > 0 || this.#queued > 0 || this.#thinking || this.#stalled;
    return !busy && this.nextDue > until;
  }

  get nextDue(): number {
    return this.#nextChore()?.at ?? Infinity;
  }

  attach(listener: Listener): void {
    this.#enqueue(() => {
      if (this.#room.removed.includes(listener.key))
        return listener.hear({ type: 'shut', reason: 'removed' });
      const came = this.#audience.admit(listener, this.#room);
      if (came && this.#room.settings.local) this.#from = this.#staff.clock.now();
      listener.hear({ type: 'scene', scene: sceneFor(this.#room, listener.member, this.#outlook()) });
      if (came) this.#tellParty();
    });
  }

  detach(listener: Listener): void {
    this.#enqueue(() => this.#audience.drop(listener));
  }

  request(listener: Listener, { id, command }: Request): void {
    const asker = { listener, id };
    this.#enqueue(async () => {
      if (command.type !== 'pace') {
        const commandId = `${listener.key.slice(0, 12)} ${id}`;
        return this.#submit(
          commandId,
          (room, situation) => decide(room, listener.key, command, situation),
          asker,
        );
      }
      if (this.#room.settings.local) {
        if (this.#pace === 'held') this.#from = this.#staff.clock.now();
        this.#pace = command.pace;
      }
      this.#audience.tell([], asker);
    });
  }

  /** Takes in what another writer has stored. */
  refresh(): void {
    this.#enqueue(async () => this.#tell(await this.#ledger.catchUp()));
  }

  /** Finishes the commands that it has taken, and takes no more. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelTimer?.();
    await this.#queue;
    this.#audience.close();
  }

  #enqueue(task: () => Promise<void> | void): void {
    if (this.#closed) return;
    this.#queued++;
    this.#queue = this.#queue.then(async () => {
      try {
        await task();
      } catch (error) {
        this.#stall(error);
      }
      this.#queued--;
      this.#schedule();
    });
  }

  async #submit(
    id: string,
    judge: (room: Room, situation: Situation) => Decision,
    asker?: Asker,
  ): Promise<void> {
    const refuse = (error: string) => asker?.listener.hear({ type: 'refused', id: asker.id, error });
    try {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        if (this.#ledger.has(id)) return this.#audience.tell([], asker);
        const { clock, dealer, bots } = this.#staff;
        const now = clock.now();
        const decision = judge(this.#room, { now, here: this.#audience.here, dealer, bots });
        if (!decision.ok) return refuse(decision.error);
        if (decision.events.length === 0) return this.#audience.tell([], asker);

        const steps = await this.#ledger.append(id, decision.events, now);
        if (typeof steps !== 'string') {
          this.#tell(steps, asker);
          return this.#recover();
        }
        // Someone else wrote first, or the answer was lost: see what is stored, and judge afresh.
        this.#tell(await this.#ledger.catchUp());
      }
      throw new Error('The journal would not settle a write.');
    } catch (error) {
      refuse(NOT_STORED);
      throw error;
    }
  }

  #tell(steps: readonly Step[], asker?: Asker): void {
    const tellings: Telling[] = [];
    for (const { event, before, after } of steps) {
      if (event.type === 'member' || event.type === 'removed') {
        this.#audience.tell(tellings.splice(0));
        this.#recognise(after);
      }
      this.#room = after;
      if (before) tellings.push(...tellEvent(event, after, this.#outlook()));
    }
    this.#audience.tell(tellings, asker);
  }

  /** Gives a line that has just joined its whole scene, and shuts one that was removed. */
  #recognise(room: Room): void {
    for (const listener of this.#audience.listeners) {
      if (room.removed.includes(listener.key)) {
        this.#audience.drop(listener);
        listener.hear({ type: 'shut', reason: 'removed' });
      } else if (listener.member === null) {
        this.#audience.admit(listener, room);
        const scene = sceneFor(room, listener.member, this.#outlook());
        if (scene.you !== null) listener.hear({ type: 'scene', scene });
      }
    }
  }

  #outlook(): Outlook {
    return {
      now: this.#staff.clock.now(),
      here: this.#audience.here,
      from: this.#from,
      stalled: this.#stalled,
    };
  }

  #tellParty(): void {
    this.#audience.tell([tellParty(this.#room, this.#outlook())]);
  }

  #tellScenes(): void {
    this.#audience.tell([
      (hearer) => ({ type: 'scene', scene: sceneFor(this.#room, hearer, this.#outlook()) }),
    ]);
  }

  #stall(error: unknown): void {
    if (this.#stalled) return;
    this.#stalled = true;
    this.#staff.report(
      `A write failed: ${error instanceof Error ? error.message : 'no reason given'}`,
      this.#code,
    );
    this.#tellScenes();
  }

  #recover(): void {
    if (!this.#stalled) return;
    this.#stalled = false;
    this.#from = this.#staff.clock.now();
    this.#tellScenes();
  }

  #nextChore(): Chore | null {
    const { match } = this.#room;
    const asked = match !== null && this.#asked !== null && isNow(match, this.#asked);
    return nextChore(this.#room, { here: this.#audience.here, pace: this.#pace, from: this.#from, asked });
  }

  #schedule(): void {
    if (this.#stalled && this.#cancelTimer && this.#retrying) return;
    this.#cancelTimer?.();
    this.#cancelTimer = null;
    this.#retrying = this.#stalled;
    const at = this.#stalled ? this.#staff.clock.now() + RETRY_STORAGE : this.#nextChore()?.at;
    if (this.#closed || at === undefined || (this.#thinking && !this.#stalled)) return;
    this.#cancelTimer = this.#staff.clock.after(Math.max(0, at - this.#staff.clock.now()), () => {
      this.#cancelTimer = null;
      this.#enqueue(() => (this.#stalled ? this.#tryStorage() : this.#doChore()));
    });
  }

  async #tryStorage(): Promise<void> {
    const steps = await this.#ledger.append(`retry ${this.#ledger.sequence}`, [], this.#staff.clock.now());
    if (typeof steps === 'string') this.#tell(await this.#ledger.catchUp());
    else this.#recover();
  }

  async #doChore(): Promise<void> {
    const chore = this.#nextChore();
    if (!chore || chore.at > this.#staff.clock.now()) return;
    if (chore.kind === 'think') return void this.#think(chore.seats);
    const { kind } = chore;
    await this.#submit(`${kind} ${this.#ledger.sequence}`, (room, situation) => {
      const still = this.#nextChore();
      return still?.kind === kind && still.at <= situation.now ? doChore(room, kind, situation) : accept();
    });
  }

  /** Thinking runs outside the queue, so that chat and other moves go on meanwhile. */
  async #think(seats: readonly Seat[]): Promise<void> {
    const { match } = this.#room;
    if (!match || this.#thinking) return;
    const at = momentOf(match.number, match.game.table);
    this.#thinking = true;
    const played = await askBots(this.#staff, this.#code, match, seats);
    this.#enqueue(async () => {
      this.#thinking = false;
      if (!played) return void (this.#asked = at);
      await this.#submit(`bot ${at.game} ${at.round} ${at.move}`, (room, situation) =>
        isUnderWay(room.match) && room.match.number === at.game && isBotSeat(room.match, played.seat)
          ? makeMove(room.match, at, played.seat, played.move, situation)
          : accept(),
      );
    });
  }
}
