// Python's memory as it is once the kit is imported, which later visits start from. It is taken
// before any work is loaded. It only saves time, so nothing here may fail.

import { openShelf, transact } from "./database.ts";

export function snapshots(name, key) {
  async function using(use, mode) {
    let database;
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
      let found;
      const note = (snapshot) => {
        found = snapshot;
      };
      await using((shelf, read) => read(shelf.get(key), note), "readonly");
      return found;
    },
    keep: (snapshot) =>
      using((shelf) => {
        shelf.clear();
        shelf.put(snapshot, key);
      }),
    drop: () => using((shelf) => shelf.clear()),
  };
}
