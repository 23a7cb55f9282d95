/** A stream of numbers from 0 up to 1, like `Math.random`. */
export type Random = () => number;

/**
 * The same stream on every machine for the same seed and path; other paths give unrelated streams.
 * It is xoshiro128**, which is fast and can be predicted: not for dice that must stay secret.
 */
export function seededRandom(seed: string | number, ...path: readonly number[]): Random {
  const state = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98);
  const text = String(seed);
  for (let i = 0; i < text.length; i++) absorb(state, text.charCodeAt(i));
  absorb(state, -1);
  for (const step of path) absorb(state, step);

  return () => {
    const result = Math.imul(rotate(Math.imul(state[1], 5), 7), 9);
    const shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate(state[3], 11);
    return (result >>> 0) / 2 ** 32;
  };
}

const rotate = (word: number, bits: number) => (word << bits) | (word >>> (32 - bits));

/** Stirs a word into all of the state, with MurmurHash3's finaliser. */
function absorb(state: Int32Array, word: number): void {
  let carry = word ^ state[3];
  for (let i = 0; i < 4; i++) {
    let h = (state[i] + Math.imul(carry, 0x9e3779b1) + i + 1) | 0;
    h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
    h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
    carry = state[i] = h ^ (h >>> 16);
  }
}

export const randomBelow = (random: Random, bound: number): number => Math.floor(random() * bound);

/** Some of a cup's dice. `below(n, i)` draws the place of the `i`th among the `n` that are left. */
export function pickDice(
  cup: readonly number[],
  count: number,
  below: (left: number, picked: number) => number,
): number[] {
  const rest = [...cup];
  return Array.from({ length: count }, (_, picked) => rest.splice(below(rest.length, picked), 1)[0]);
}

export function rollDice(random: Random, count: number, sides: number): number[] {
  const dice = new Array<number>(count);
  for (let i = 0; i < count; i++) dice[i] = 1 + randomBelow(random, sides);
  return dice;
}
