import { Option, type Command } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import { example, wholeNumber } from './arguments.ts';
import { bold } from './print.ts';
import { loadServer, withStorage, type StorageFlags } from './site.ts';

interface Flags extends StorageFlags {
  port?: number;
  host: string;
}

export function addServe(program: Command): void {
  withStorage(program.command('serve'))
    .description('serve the web game')
    .addOption(
      new Option('--port <port>', 'without it, the first free one from 3000; 0 is any free one')
        .env('PORT')
        .argParser(wholeNumber('The port', 0, 65_535)),
    )
    .addOption(new Option('--host <host>', 'the address to listen on').env('HOST').default('0.0.0.0'))
    .addHelpText('after', example('liars-dice serve --port 8080'))
    .action(serve);
}

async function serve(flags: Flags): Promise<void> {
  const { startServer } = await loadServer();
  const server = await startServer({ ...flags, env: process.env });
  if (server.lacking) console.error(server.lacking);
  console.log(`Liar’s Dice is at ${bold(server.url)}`);
  if (server.networkUrl) {
    console.log(`On a phone on the same network: ${bold(server.networkUrl)}`);
    console.log(renderUnicodeCompact(server.networkUrl, { border: 2 }));
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
}
