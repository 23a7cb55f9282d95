import type { Seat } from '../engine/index.ts';

/** Who is at the table, and which of them is being spoken to. */
export interface Voice {
  readonly names: readonly string[];
  readonly you: Seat | null;
}

/** At the start of a sentence, or as a label. */
export const who = (voice: Voice, seat: Seat): string => (seat === voice.you ? 'You' : voice.names[seat]);

/** Within a sentence. */
export const whom = (voice: Voice, seat: Seat): string => (seat === voice.you ? 'you' : voice.names[seat]);

export const whose = (voice: Voice, seat: Seat): string =>
  seat === voice.you ? 'your' : `${voice.names[seat]}’s`;

const IRREGULAR: Partial<Record<string, string>> = { are: 'is', were: 'was', have: 'has' };

/** A verb, given as it follows "you", in the form that fits the seat. */
export function verb(voice: Voice, seat: Seat, base: string): string {
  return seat === voice.you ? base : (IRREGULAR[base] ?? base + (/(s|o)$/.test(base) ? 'es' : 's'));
}

/** "Bo loses", "You lose". */
export const does = (voice: Voice, seat: Seat, base: string): string =>
  `${who(voice, seat)} ${verb(voice, seat, base)}`;

export const sayTurn = (voice: Voice, seat: Seat): string =>
  seat === voice.you ? 'Your turn' : `${whose(voice, seat)} turn`;
