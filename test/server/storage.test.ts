import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { migrate, MIGRATIONS } from '../../src/app/server/sqlite/schema.ts';
import { run } from '../support/command.js';
import { onTurn, takeTurn } from '../support/evening.js';
import { joinRemote, newTable, post, until } from '../support/remote.js';
import { scratchFolder, serve } from '../support/serve.js';

async function dealt() {
  const site = { server: await serve() };
  const { code } = await newTable(site.server.url, { seats: 2, startWhenFull: true, clock: 3600 });
  const people = [
    await joinRemote(site.server.url, code, 'Ana'),
    await joinRemote(site.server.url, code, 'Bo'),
  ];
  onTestFinished(() => (people.forEach((person) => person.close()), site.server.stop()));
  const agreeOn = (moves) =>
    Promise.all(
      people.map((person) =>
        until(
          person,
          ({ match }) =>
            person.connection === 'open' &&
            match?.table.phase === 'bidding' &&
            match.table.moves.length === moves,
        ),
      ),
    );
  await agreeOn(0);
  return Object.assign(site, { people, agreeOn, file: join(site.server.data, 'liars-dice.sqlite') });
}

test.each([
  ['SIGKILL', null],
  ['SIGTERM', 0],
])('after %s, clients come back by themselves to the last acknowledged move', async (signal, exitCode) => {
  const site = await dealt();
  const { people } = site;
  expect(await takeTurn(onTurn(people))).toBeNull();
  await site.agreeOn(1);
  const before = people.map(({ scene }) => [scene.match.table, scene.match.own]);
  expect(await site.server.kill(signal)).toBe(exitCode);
  await Promise.all(people.map((person) => until(person, () => person.connection === 'reconnecting')));

  const typedMeanwhile = people[0].send({ type: 'say', text: 'Anyone there?', taunt: false });
  site.server = await site.server.restart();
  await site.agreeOn(1);
  expect(people.map(({ scene }) => [scene.match.table, scene.match.own])).toEqual(before);
  expect([await typedMeanwhile, await takeTurn(onTurn(people))]).toEqual([null, null]);
});

test('while the file cannot be written, moves are refused and players told; no secret is logged or stored', async () => {
  const { server, people, file } = await dealt();
  const other = new Database(file);
  other.exec('BEGIN IMMEDIATE');
  expect(await takeTurn(onTurn(people))).toMatch(/could not be saved/);
  expect((await post(server.url, {})).status).toBe(503);
  await until(people[1], ({ party, match }) => party.stalled && match.timeLeft === null);
  other.exec('ROLLBACK');
  await Promise.all(people.map((person) => until(person, ({ party }) => !party.stalled)));
  expect(await takeTurn(onTurn(people))).toBeNull();

  const [, seed] = /"seed":"(\w+)"/.exec(
    other.prepare('SELECT group_concat(events) FROM entries').pluck().get(),
  );
  other.close();
  expect(server.log()).toContain('A write failed');
  for (const hidden of [seed, people[0].key, '"hands"']) expect(server.log()).not.toContain(hidden);
  for (const name of readdirSync(server.data))
    expect(readFileSync(join(server.data, name)).includes(people[0].key)).toBe(false);
});

test('migrations run once, in order, and all or none', () => {
  const db = new Database(':memory:');
  migrate(db);
  db.exec(`INSERT INTO records VALUES ('kept', 1, 'ldn 1')`);
  const later = [...MIGRATIONS, 'ALTER TABLE records ADD COLUMN note TEXT'];
  expect(() => migrate(db, [...later, 'NONSENSE'])).toThrow();
  migrate(db, later);
  migrate(db, later);
  expect(db.prepare('SELECT id, note FROM records').all()).toEqual([{ id: 'kept', note: null }]);
  expect(() => migrate(db)).toThrow(/later version/);
});

test('a file that is no database is refused, and left alone', async () => {
  const data = scratchFolder();
  onTestFinished(() => rmSync(data, { recursive: true }));
  const file = join(data, 'liars-dice.sqlite');
  writeFileSync(file, 'my notes '.repeat(100));
  const { code, err } = await run(['serve', '--port', '0', '--host', '127.0.0.1', '--data', data]);
  expect([code, err, statSync(file).size]).toEqual([
    1,
    expect.stringMatching(/^error: .*not a database.*--data\.\n$/),
    900,
  ]);
});

test('without the driver, the pages are still served, and it says how to mend that', async () => {
  const server = await serve({ env: { NODE_OPTIONS: '--no-addons' } });
  onTestFinished(() => server.stop());
  const reply = await post(server.url, {});
  expect([(await fetch(server.url)).status, reply.status]).toEqual([200, 503]);
  expect((await reply.json()).error).toContain('npm rebuild better-sqlite3');
});
