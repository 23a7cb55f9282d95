import { memberWithKey, type MemberId, type Room, type Telling } from '../room/index.ts';
import type { Message } from './line.ts';
import type { Staff } from './staff.ts';

export interface Listener {
  readonly key: string;
  readonly hear: (message: Message) => void;
  member: MemberId | null;
}

/** The request that is being answered. */
export interface Asker {
  readonly listener: Listener;
  readonly id: string;
}

/** Who is listening to a table. A member may have several lines, and is here until a while after the last drops. */
export class Audience {
  readonly listeners = new Set<Listener>();
  readonly here = new Set<MemberId>();
  readonly #leaving = new Map<MemberId, () => void>();
  readonly #staff: Staff;
  readonly #onLeave: () => void;

  constructor(staff: Staff, onLeave: () => void) {
    this.#staff = staff;
    this.#onLeave = onLeave;
  }

  /** Works out whose line this is, and says whether that member has only now come. */
  admit(listener: Listener, room: Room): boolean {
    this.listeners.add(listener);
    const member = (listener.member = memberWithKey(room, listener.key)?.id ?? null);
    if (member === null) return false;
    this.#leaving.get(member)?.();
    this.#leaving.delete(member);
    return this.here.size < this.here.add(member).size;
  }

  drop(listener: Listener): void {
    const { member } = listener;
    if (!this.listeners.delete(listener) || member === null) return;
    if (![...this.listeners].some((other) => other.member === member)) this.expect(member);
  }

  /** Counts a member with no line as here, for the length of the grace. */
  expect(member: MemberId): void {
    const leave = () => {
      this.#leaving.delete(member);
      this.here.delete(member);
      this.#onLeave();
    };
    this.here.add(member);
    if (this.#staff.grace === 0) leave();
    else this.#leaving.set(member, this.#staff.clock.after(this.#staff.grace, leave));
  }

  /** The asker's answer rides on the last news that it is told, to save a message. */
  tell(tellings: readonly Telling[], asker?: Asker): void {
    let answered = false;
    tellings.forEach((telling, at) => {
      for (const listener of this.listeners) {
        const news = telling(listener.member);
        if (!news) continue;
        const answers = at === tellings.length - 1 && listener === asker?.listener;
        answered ||= answers;
        listener.hear(answers ? { ...news, done: asker.id } : news);
      }
    });
    if (asker && !(answered as boolean)) asker.listener.hear({ type: 'done', done: asker.id });
  }

  close(): void {
    for (const cancel of this.#leaving.values()) cancel();
    this.#leaving.clear();
    this.listeners.clear();
  }
}
