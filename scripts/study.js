// The studies behind docs/coach.md and docs/strategy.md: npm run study -- NAME [seed] [scale]
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { bidding } from '../dist/strategy/coach/studies/bidding.js';
import { bluffing } from '../dist/strategy/coach/studies/bluffing.js';
import { calibration } from '../dist/strategy/coach/studies/calibration.js';
import { counting } from '../dist/strategy/coach/studies/counting.js';
import { fit } from '../dist/strategy/coach/studies/fit.js';
import { lastDie } from '../dist/strategy/coach/studies/last-die.js';
import { ranking } from '../dist/strategy/coach/studies/ranking.js';

const STUDIES = { counting, bidding, 'last-die': lastDie, bluffing, calibration, ranking };
const FITTED = 'src/strategy/coach/fitted.ts';

function refuse(why) {
  console.error(`error: ${why}`);
  process.exit(1);
}

// The fit has a seed of its own, so that no check sees the games that it was tuned on.
const [name, seed = name === 'fit' ? 'fit' : 'trial', scale = '1'] = process.argv.slice(2);
if (name !== 'fit' && !Object.hasOwn(STUDIES, name))
  refuse(`Name a study: ${Object.keys(STUDIES).join(', ')} or fit. As in: npm run study -- counting`);
if (!(Number(scale) >= 0.01 && Number(scale) <= 100))
  refuse(`The scale is a number from 0.01 to 100, not "${scale}".`);

if (name === 'fit') {
  const source = [
    `// Written by \`npm run study -- fit ${seed} ${scale}\`. Do not edit.`,
    ...Object.entries(fit(seed, Number(scale))).map(
      ([constant, value]) => `export const ${constant} = ${JSON.stringify(value)} as const;`,
    ),
  ].join('\n\n');
  writeFileSync(FITTED, await format(source, { ...(await resolveConfig(FITTED)), filepath: FITTED }));
  console.error(`Wrote ${FITTED}.`);
} else {
  const tables = STUDIES[name](seed, Number(scale)).map(({ title, rows: [head, ...rows] }) => {
    const lines = [head, head.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`);
    return `${title}:\n\n${lines.join('\n')}`;
  });
  process.stdout.write(await format(tables.join('\n\n'), { parser: 'markdown' }));
}
