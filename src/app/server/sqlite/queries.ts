import type { Database } from 'better-sqlite3';
import type { Write } from '../group-commit.ts';
import { PAGE, type StoredRecord, type StoredTable } from '../store.ts';

/** Everything that is asked of the file. It blocks, so it runs in a thread of its own. */
export function queriesOn(db: Database) {
  const open = db.prepare('INSERT OR IGNORE INTO tables VALUES (?, ?, ?, ?)');
  const grow = db.prepare(
    'UPDATE tables SET length = length + 1, touched = ?, deadline = ? WHERE code = ? AND length = ?',
  );
  const add = db.prepare('INSERT INTO entries VALUES (?, ?, ?, ?)');
  const file = db.prepare('INSERT OR IGNORE INTO records VALUES (?, ?, ?)');
  const entries = db
    .prepare('SELECT command, events FROM entries WHERE code = ? AND sequence >= ? ORDER BY sequence')
    .raw();
  const record = db.prepare('SELECT text FROM records WHERE id = ?').pluck();
  const due = db.prepare('SELECT code FROM tables WHERE deadline <= ?').pluck();
  const idle = db.prepare(`SELECT code FROM tables WHERE touched < ? LIMIT ${PAGE}`).pluck();
  const drops = ['entries', 'tables'].map((table) => db.prepare(`DELETE FROM ${table} WHERE code = ?`));
  const dropRecords = db.prepare(
    `DELETE FROM records WHERE id IN (SELECT id FROM records WHERE made < ? LIMIT ${PAGE})`,
  );
  const tablesAfter = db.prepare(
    `SELECT code, touched, deadline FROM tables WHERE code > ? ORDER BY code LIMIT ${PAGE}`,
  );
  const recordsAfter = db.prepare(
    `SELECT id, made, text FROM records WHERE id > ? ORDER BY id LIMIT ${PAGE}`,
  );

  const read = (code: string, from: number) => entries.all(code, from) as [command: string, events: string][];
  const carry = db.transaction((after: string) =>
    (tablesAfter.all(after) as StoredTable[]).map((table) => ({ ...table, entries: read(table.code, 0) })),
  );
  const restore = db.transaction((tables: readonly StoredTable[], records: readonly StoredRecord[]) => {
    const fresh = tables.filter(
      (table) => open.run(table.code, table.entries.length, table.touched, table.deadline).changes > 0,
    );
    for (const table of fresh)
      table.entries.forEach((entry, sequence) => add.run(table.code, sequence, ...entry));
    return fresh.length + records.filter(({ id, made, text }) => file.run(id, made, text).changes > 0).length;
  });
  const append = db.transaction((writes: readonly Write[]) =>
    writes.map(([code, sequence, command, events, at, deadline, recordId, recordText]) => {
      const { changes } =
        sequence === 0 ? open.run(code, 1, at, deadline) : grow.run(at, deadline, code, sequence);
      if (changes === 0) return false;
      add.run(code, sequence, command, events);
      if (recordId !== null) file.run(recordId, at, recordText);
      return true;
    }),
  );
  const expire = db.transaction((tablesBefore: number, recordsBefore: number) => {
    const codes = idle.all(tablesBefore);
    for (const code of codes) for (const drop of drops) drop.run(code);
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
