import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { seededRandom } from '../../game/random/index.ts';
import { BOT_NAMES, BOTS, DEFAULT_BOT, type BotName } from '../../strategy/bots/index.ts';
import { example, readBot, seedOption } from './arguments.ts';
import { printJson } from './print.ts';
import { answer } from './protocol.ts';

export function addBot(program: Command): void {
  program
    .command('bot')
    .description('a built-in bot, speaking the bot protocol on standard input and output')
    .argument('[name]', BOT_NAMES.join(', '), DEFAULT_BOT)
    .addOption(seedOption())
    .addHelpText(
      'after',
      example(
        String.raw`printf '%s\n' '{"seat":"B","record":"ldn 1\nrules stars\n1. ????? 22355 | A 3x4"}' | liars-dice bot odds`,
      ),
    )
    .action((name: string, { seed }: { seed: string }) => speakProtocol(readBot(name), seed));
}

async function speakProtocol(name: BotName, seed: string): Promise<void> {
  const random = seededRandom(seed);
  if (process.stdin.isTTY)
    console.error('Waiting for one JSON request a line. For a game, run: liars-dice play');
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++;
    if (!line.trim()) continue;
    try {
      printJson(answer(BOTS[name], line.trim(), random));
    } catch (error) {
      // Still one reply a request, so that whoever is asking stays in step.
      const { message } = error as Error;
      printJson({ error: message });
      console.error(`error: request ${number}: ${message}`);
      process.exitCode = 1;
    }
  }
}
