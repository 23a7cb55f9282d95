import type { Journal } from '../../play/referee/index.ts';

/** A server's journal, with what is kept beside it. */
export interface Store extends Journal {
  /** A finished game's record. */
  record(id: string): Promise<string | null>;
  /** The tables where something happens by `until`, even with nobody there. */
  due(until: number): Promise<string[]>;
  /** Deletes the tables last touched, and the records made, before these times. */
  expire(tablesBefore: number, recordsBefore: number): Promise<void>;
  close(): Promise<void>;
}

/** There is no driver for the store, so the server offers play on a device alone. */
export class NoDriver extends Error {}
