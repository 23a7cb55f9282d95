export { randomBelow, rollDice, seededRandom } from './seeded.ts';
export type { Random } from './seeded.ts';
