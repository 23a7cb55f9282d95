import type { Database } from 'better-sqlite3';
import type { Write } from '../group-commit.ts';
import { PAGE, type StoredRecord, type StoredTable } from '../store.ts';

/** The ids of a table's entries, from its latest back to the `from`th. */
const CHAIN = `
  WITH RECURSIVE chain (id, sequence) AS (
    SELECT latest, length - 1 FROM tables WHERE code = :code AND length > :from
    UNION ALL
    SELECT previous, sequence - 1 FROM chain JOIN entries USING (id) WHERE sequence > :from
  )`;

/** Everything that is asked of the file. It blocks, so it runs in a thread of its own. */
export function queriesOn(db: Database) {
  const latestOf = db.prepare('SELECT latest FROM tables WHERE code = ? AND length = ?').pluck();
  const exists = db.prepare('SELECT 1 FROM tables WHERE code = ?').pluck();
  const add = db.prepare('INSERT INTO entries (previous, command, events) VALUES (?, ?, ?)');
  const keep = db.prepare('INSERT OR REPLACE INTO tables VALUES (?, ?, ?, ?, ?)');
  const file = db.prepare('INSERT OR IGNORE INTO records VALUES (?, ?, ?)');
  const entries = db
    .prepare(`${CHAIN} SELECT command, events FROM chain JOIN entries USING (id) ORDER BY sequence`)
    .raw();
  const record = db.prepare('SELECT text FROM records WHERE id = ?').pluck();
  const due = db.prepare('SELECT code FROM tables WHERE deadline <= ?').pluck();
  const idle = db.prepare(`SELECT code FROM tables WHERE touched < ? LIMIT ${PAGE}`).pluck();
  const dropEntries = db.prepare(`${CHAIN} DELETE FROM entries WHERE id IN (SELECT id FROM chain)`);
  const dropTable = db.prepare('DELETE FROM tables WHERE code = ?');
  const dropRecords = db.prepare(
    `DELETE FROM records WHERE id IN (SELECT id FROM records WHERE made < ? LIMIT ${PAGE})`,
  );
  const tablesAfter = db.prepare(
    `SELECT code, touched, deadline FROM tables WHERE code > ? ORDER BY code LIMIT ${PAGE}`,
  );
  const recordsAfter = db.prepare(
    `SELECT id, made, text FROM records WHERE id > ? ORDER BY id LIMIT ${PAGE}`,
  );

  const read = (code: string, from: number) =>
    entries.all({ code, from }) as [command: string, events: string][];
  const carry = db.transaction((after: string) =>
    (tablesAfter.all(after) as StoredTable[]).map((table) => ({ ...table, entries: read(table.code, 0) })),
  );
  const restore = db.transaction((tables: readonly StoredTable[], records: readonly StoredRecord[]) => {
    const fresh = tables.filter(({ code }) => !exists.get(code));
    for (const { code, entries: journal, touched, deadline } of fresh) {
      let latest: unknown = null;
      for (const entry of journal) latest = add.run(latest, ...entry).lastInsertRowid;
      keep.run(code, journal.length, latest, touched, deadline);
    }
    return fresh.length + records.filter(({ id, made, text }) => file.run(id, made, text).changes > 0).length;
  });
  const append = db.transaction((writes: readonly Write[]) =>
    writes.map(([code, sequence, command, events, at, deadline, recordId, recordText]) => {
      const previous = sequence > 0 ? latestOf.get(code, sequence) : null;
      if (sequence > 0 ? previous === undefined : exists.get(code)) return false;
      keep.run(code, sequence + 1, add.run(previous, command, events).lastInsertRowid, at, deadline);
      if (recordId !== null) file.run(recordId, at, recordText);
      return true;
    }),
  );
  const expire = db.transaction((tablesBefore: number, recordsBefore: number) => {
    const codes = idle.all(tablesBefore);
    for (const code of codes) {
      dropEntries.run({ code, from: 0 });
      dropTable.run(code);
    }
    return codes.length + dropRecords.run(recordsBefore).changes;
  });

  return {
    /** One commit for all. Each answer is whether that write was the next of its table. */
    append: (writes: readonly Write[]) => append.immediate(writes),
    read,
    record: (id: string) => (record.get(id) as string | undefined) ?? null,
    due: (until: number) => due.all(until) as string[],
    /** Deletes a few, so that moves are not held up, and says how many. */
    expire: (tablesBefore: number, recordsBefore: number) => expire.immediate(tablesBefore, recordsBefore),
    tablesAfter: (code: string): StoredTable[] => carry(code),
    recordsAfter: (id: string) => recordsAfter.all(id) as StoredRecord[],
    restore: (tables: readonly StoredTable[], records: readonly StoredRecord[]) =>
      restore.immediate(tables, records),
    close: () => void db.close(),
  };
}

export type Queries = ReturnType<typeof queriesOn>;
