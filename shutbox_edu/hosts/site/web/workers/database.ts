// IndexedDB, as one shelf of things by key.

type Read = <Found>(request: IDBRequest<Found>, then: (found: Found) => void) => void;
export type Use = (shelf: IDBObjectStore, read: Read) => void;

export function openShelf(name: string) {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore("shelf");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });
}

/**
 * Calls `use(shelf, read)`, and settles once all that it wrote is on the disk, or none of it is.
 * `read(request, then)` goes on inside the same transaction, which no other tab's can overlap.
 */
export function transact(database: IDBDatabase, use: Use, mode: IDBTransactionMode = "readwrite") {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("shelf", mode, { durability: "strict" });
    const guarded = (action: () => void) => {
      try {
        action();
      } catch (fault) {
        reject(fault);
        try {
          transaction.abort();
        } catch {
          // The browser has already given it up.
        }
      }
    };
    const read: Read = (request, then) => {
      request.onsuccess = () => guarded(() => then(request.result));
    };
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    guarded(() => use(transaction.objectStore("shelf"), read));
  });
}
