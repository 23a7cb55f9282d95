import { expect, test } from 'vitest';
import { rollDice, seededRandom } from '../../src/game/random/index.ts';

/** Pearson's statistic against all outcomes being equally likely. */
function chiSquared(outcomes, kinds) {
  const counts = new Array(kinds).fill(0);
  for (const outcome of outcomes) counts[outcome]++;
  const expected = outcomes.length / kinds;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

test('a seed and a path repeat a stream, and any other gives another', () => {
  const roll = (...seed) => rollDice(seededRandom(...seed), 30, 6).join('');
  expect(roll('a', 1)).toBe(roll('a', 1));
  expect(new Set([roll('a', 1), roll('a', 2), roll('a1'), roll('a', 1, 0), roll('b', 1)]).size).toBe(5);
});

test('the first dice of neighbouring streams are fair and unrelated', () => {
  const first = (i) => rollDice(seededRandom(7, i), 1, 6)[0] - 1;
  const pairs = Array.from({ length: 36_000 }, (_, i) => 6 * first(2 * i) + first(2 * i + 1));
  // One fair run in a thousand exceeds 66.6, at 35 degrees of freedom.
  expect(chiSquared(pairs, 36)).toBeLessThan(66.6);
});
