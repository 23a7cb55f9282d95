import { memoryJournal, type Journal } from '../../../play/referee/index.ts';
import { database, entriesOf } from './database.ts';

/** Tables on this device. `onStored` lets other tabs hear of a write. */
export function browserJournal(onStored: (table: string) => void): Journal {
  const unsaved = memoryJournal();
  return {
    async read(table, from) {
      const db = await database();
      return db ? db.getAll('entries', entriesOf(table, from)) : unsaved.read(table, from);
    },
    async append(table, sequence, commandId, events, filing) {
      const db = await database();
      if (!db) return unsaved.append(table, sequence, commandId, events, filing);
      const { at, underWay, record } = filing;
      const write = db.transaction(['entries', 'tables', 'games'], 'readwrite');
      if (sequence > 0 && !(await write.objectStore('entries').getKey([table, sequence - 1])))
        return 'conflict';
      // A failed request aborts the whole write, and is reported through `done` as well.
      const [entry, , , done] = await Promise.allSettled([
        write.objectStore('entries').add({ commandId, events }, [table, sequence]),
        write.objectStore('tables').put({ code: table, at, underWay }),
        record && write.objectStore('games').put({ ...record, at }),
        write.done,
      ]);
      if (entry.status === 'rejected' && (entry.reason as Error).name === 'ConstraintError')
        return 'conflict';
      if (done.status === 'rejected') throw done.reason;
      onStored(table);
      return 'stored';
    },
  };
}
