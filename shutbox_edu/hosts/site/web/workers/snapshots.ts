// Python's memory as it is once the kit is imported, which later visits start from. It is taken
// before any work is loaded. It only saves time, so nothing here may fail.

import { openShelf, transact, type Use } from "./database.ts";

export function snapshots(name: string, key: string) {
  async function using(use: Use, mode?: IDBTransactionMode) {
    let database: IDBDatabase | undefined;
    try {
      database = await openShelf(name);
      await transact(database, use, mode);
    } catch {
      // No room, or no storage.
    }
    database?.close();
  }
  return {
    async get() {
      let found: Uint8Array | undefined;
      const note = (snapshot: Uint8Array) => {
        found = snapshot;
      };
      await using((shelf, read) => read(shelf.get(key), note), "readonly");
      return found;
    },
    keep: (snapshot: Uint8Array) =>
      using((shelf) => {
        shelf.clear();
        shelf.put(snapshot, key);
      }),
    drop: () => using((shelf) => shelf.clear()),
  };
}
