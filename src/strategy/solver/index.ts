export type { Duel, Strategy } from './duel.ts';
export { appraise } from './exploitability.ts';
export type { Appraisal } from './exploitability.ts';
export { obstacleTo, sizeOf } from './size.ts';
export type { Obstacle, Size } from './size.ts';
export { solve } from './solve.ts';
export type { Solution } from './solve.ts';
