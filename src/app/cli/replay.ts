import type { Command } from 'commander';
import { makeRules, summaryOf, type GameRecord } from '../../game/notation/index.ts';
import { list, sayMoveAt, sayRoll, sayTurn, titleOf, verdictOf, whom } from '../../game/words/index.ts';
import { example, jsonOption } from './arguments.ts';
import { readRecord } from './files.ts';
import { bold, drawShowdown, drawStandings, printJson, wrap } from './print.ts';

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('check a game record, and tell its story')
    .argument('<file>', 'an .ldn record, or - for standard input')
    .addOption(jsonOption())
    .addHelpText('after', example('liars-dice replay evening.ldn'))
    .action(async (file: string, { json }: { json?: true }) => {
      const record = await readRecord(file);
      if (json) printJson(summaryOf(record.game));
      else console.log(storyOf(record).join('\n'));
    });
}

function storyOf({ game: { table, past }, names, headers }: GameRecord): string[] {
  const voice = { names, you: null };
  const lines = [`${titleOf(table.rules)} (${makeRules(table.rules)}), between ${list(names)}.`];
  for (const round of past) {
    const { reason, headline, next } = verdictOf(round, voice);
    lines.push(
      '',
      bold(sayRoll(round.table)),
      ...round.moves.map((played) => sayMoveAt(round.table, played, voice)),
      ...drawShowdown(round, voice),
      wrap(`${reason} ${headline}. ${next}`),
    );
  }
  if (table.phase === 'over') return [...lines, '', bold('Standings'), ...drawStandings(table, voice)];
  if (table.phase === 'bidding')
    lines.push('', bold(sayRoll(table)), ...table.moves.map((played) => sayMoveAt(table, played, voice)));
  if (headers.some(({ word }) => word === 'abandoned')) return [...lines, '', 'The game was abandoned.'];
  const next =
    table.phase === 'bidding' ? `it is ${sayTurn(voice, table.turn)}` : `${whom(voice, table.turn)} opens`;
  return [...lines, '', `The game goes on: ${next}.`];
}
