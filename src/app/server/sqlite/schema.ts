import type { Database } from 'better-sqlite3';
import { LATER_VERSION } from '../store.ts';

/** Each takes the schema one version on. One that has been released is never changed: add another. */
export const MIGRATIONS: readonly string[] = [
  // Entries lie in the order written, each pointing to its table's one before. So a commit for a hundred
  // tables syncs a few pages, where an index by table would have it sync a hundred.
  `CREATE TABLE tables (
     code TEXT PRIMARY KEY,
     length INTEGER NOT NULL,
     latest INTEGER NOT NULL,
     touched INTEGER NOT NULL,
     deadline INTEGER
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE entries (
     id INTEGER PRIMARY KEY,
     previous INTEGER,
     command TEXT NOT NULL,
     events TEXT NOT NULL
   ) STRICT;
   CREATE TABLE records (
     id TEXT PRIMARY KEY,
     made INTEGER NOT NULL,
     text TEXT NOT NULL
   ) STRICT;
   CREATE INDEX records_by_age ON records (made);`,
];

/** All the steps or none, so that a failed upgrade leaves the file as it was. */
export function migrate(db: Database, migrations = MIGRATIONS): void {
  const versionOf = () => db.pragma('user_version', { simple: true }) as number;
  if (versionOf() === migrations.length) return;
  db.transaction(() => {
    const version = versionOf();
    if (version > migrations.length) throw new Error(LATER_VERSION);
    for (const step of migrations.slice(version)) db.exec(step);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}
