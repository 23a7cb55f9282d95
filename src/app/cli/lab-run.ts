import { access, constants, readdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { cleanText, type GameRecord } from '../../game/notation/index.ts';
import { makeCsv, parseFigure, planExperiment, reportOf, reportOfRecords } from '../../strategy/lab/index.ts';
import type { Design, Report } from '../../strategy/lab/index.ts';
import { must } from './arguments.ts';
import { readRecord } from './files.ts';
import { playExperiment, type Machine } from './lab-play.ts';
import { printReport } from './lab-print.ts';
import { printJson } from './print.ts';
import { commandOf } from './program.ts';

export interface Settings extends Design, Machine {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly html?: string;
}

export async function runLab(records: readonly string[], settings: Settings): Promise<void> {
  const { json, csv, html } = settings;
  if (html !== undefined) await checkWritable(html);
  const report = await (records.length > 0 ? measureRecords(records, settings) : measureBots(settings));
  if (json) printJson(report);
  else if (csv) process.stdout.write(makeCsv(report));
  else printReport(report);
  if (html === undefined) return;
  const { makeHtml } = await import('./lab-html.ts');
  await writeFile(html, makeHtml(report));
  if (!json && !csv) console.log(`\nThe report with charts is in ${cleanText(html)}.`);
}

/** Before the games, which may take an hour. */
async function checkWritable(file: string): Promise<void> {
  const found = await stat(file).catch(() => null);
  const allowed = await access(found ? file : join(dirname(file), '/'), constants.W_OK).then(
    () => true,
    () => false,
  );
  if (!allowed || found?.isDirectory() || !file || /[\\/]$/.test(file))
    throw new Error(
      `--html cannot write "${file}". Name a file in a folder that exists and that you may write to.`,
    );
}

async function measureBots(settings: Settings): Promise<Report> {
  const experiment = must(planExperiment({ ...settings, replays: !commandOf(settings.bot ?? '') }));
  const { tallies, interrupted, fault } = await playExperiment(experiment, settings);
  if (fault && tallies.length === 0) throw new Error(fault);
  const report = reportOf(experiment, tallies);
  if (fault) {
    console.error(cleanText(`error: ${fault}`));
    process.exitCode = 1;
    return { ...report, notes: [...report.notes, fault] };
  }
  if (interrupted) {
    const played = report.variants.reduce((sum, { games }) => sum + games, 0);
    const [done, wanted] = [played, experiment.size].map((games) => games.toLocaleString('en'));
    console.error(`Stopped after ${done} of ${wanted} games.`);
    process.exitCode = 130;
  }
  return report;
}

async function measureRecords(paths: readonly string[], settings: Settings): Promise<Report> {
  const by = must(parseFigure(settings.by));
  const records: GameRecord[] = [];
  for (const file of new Set((await Promise.all(paths.map(recordsIn))).flat()))
    records.push(await readRecord(file));
  const report = reportOfRecords(records, by);
  if (report.variants.length > 0) return report;
  throw new Error('There is no finished game to measure. Name .ldn records of games played to the end.');
}

async function recordsIn(path: string): Promise<string[]> {
  const names = await readdir(path).catch(() => null);
  return names ? names.filter((name) => /\.ldn$/i.test(name)).map((name) => join(path, name)) : [path];
}
