import { toHex } from '../../../game/random/index.ts';

/** `getRandomValues` is the one part of `crypto` that a page on plain HTTP has. */
export const randomHex = (bytes: number): string => toHex(crypto.getRandomValues(new Uint8Array(bytes)));
