import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { cleanText } from '../../game/notation/index.ts';
import { addArena } from './arena.ts';
import { addBot } from './bot.ts';
import { addHint } from './hint.ts';
import { addLab } from './lab.ts';
import { addOdds } from './odds.ts';
import { addPlay } from './play.ts';
import { addReplay } from './replay.ts';
import { addReview } from './review.ts';
import { addRules } from './rules.ts';
import { addServe } from './serve.ts';
import { addSite } from './site.ts';
import { addSolve } from './solve.ts';
import { addVerify } from './verify.ts';

export async function run(argv: readonly string[]): Promise<void> {
  // A reader that has had enough, such as `head`, is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

  const manifest = readFileSync(new URL('../../../package.json', import.meta.url), 'utf8');
  const program = new Command('liars-dice')
    .description('Liar’s Dice by any table’s rules.')
    .version((JSON.parse(manifest) as { version: string }).version)
    .configureOutput({ outputError: complain })
    .addHelpText('after', '\nEach command has its own help and an example: liars-dice help play');
  for (const add of [
    addServe,
    addPlay,
    addRules,
    addReplay,
    addVerify,
    addOdds,
    addHint,
    addReview,
    addSolve,
    addBot,
    addArena,
    addSite,
    addLab,
  ])
    add(program);

  try {
    await program.parseAsync(argv);
  } catch (error) {
    complain(`error: ${error instanceof Error ? error.message : String(error)}`);
    process.exit(1);
  }
}

/** An error may quote what was typed, so it is cleaned like any other text. */
function complain(text: string): void {
  console.error(text.trim().split('\n').slice(0, 2).map(cleanText).join('\n'));
}
