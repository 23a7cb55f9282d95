import { csvFormatRows } from 'd3-dsv';
import type { Difference } from './comparison.ts';
import type { Figure } from './intervals.ts';
import { linesOf } from './lines.ts';
import type { Report } from './report.ts';
import { LOOP_FIGURES } from './tally.ts';

const HEAD = 'rules,players,playedBy,seed,games,figure,mean,low,high,note'.split(',');
const COMPARED = 'against,difference,differenceLow,differenceHigh,confidence,verdict'.split(',');

/** A spreadsheet would run text that starts like a formula, and turn a seed such as `1e5` or `3-4` into a number. */
const asText = (text: string) => (/^\p{L}|^$/u.test(text) ? text : `'${text}`);

const numbers = (figure?: Figure) => [figure?.mean, figure?.low, figure?.high].map((n) => String(n ?? ''));

/** One row for each figure of each variant. */
export function makeCsv({ seed, confidence, variants }: Report): string {
  const rows = variants.flatMap((variant) => {
    const { rules, players, playedBy, games, skillGames, loop, seatWins, comparison } = variant;
    const row = (name: string, figure: Figure, difference?: Difference) => [
      ...[rules, String(players), asText(playedBy), asText(seed ?? '')],
      ...[String(name === 'skillWins' ? skillGames : games), name, ...numbers(figure)],
      figure.mean === null ? figure.note : '',
      ...(comparison && difference
        ? [comparison.against, ...numbers(difference), String(confidence), difference.verdict]
        : COMPARED.map(() => '')),
    ];
    return [
      ...linesOf(variant)
        .filter(({ name }) => !name.startsWith('seatWins'))
        .map(({ name, figure, difference }) => row(name, figure, difference)),
      ...seatWins.map((figure, at) => row(`seatWins.${at}`, figure, comparison?.differences.seatWins[at])),
      ...loop.flatMap((at) => LOOP_FIGURES.map((name) => row(`loop.${at.lead}.${name}`, at[name]))),
    ];
  });
  return `${csvFormatRows([[...HEAD, ...COMPARED], ...rows])}\n`;
}
