// Keeping Python's store in the browser. Each request is one transaction: catch up with other tabs,
// let Python answer, and write the pieces that changed. The piece size and keys are stored format.

import { phrase } from "#engine/phrases.ts";
import type { Reply, Request } from "../messages.ts";
import { openShelf, transact } from "./database.ts";

const PIECE = 16384; // Bytes.
const EVERY_PIECE = () => IDBKeyRange.bound(0, Infinity);

/** Python's `Tab`, as Pyodide hands it over. */
export interface Tab {
  load(image: Uint8Array): void;
  image(): { toJs(): Uint8Array; destroy(): void } | undefined;
  answer(request: string): string;
  unsaved(words: string): string;
  lacking(): string;
  learn(code: string, catalogue: Uint8Array): void;
  workers_language(): string;
  without_language(): string;
}

interface Kept {
  stamp: string | null;
  image: Uint8Array;
}

export type Answer = ReturnType<typeof keeper>;

export function keeper(name: string, tab: Tab, makeRoom: () => Promise<void>) {
  let database: IDBDatabase | null = null;
  let kept: Kept = { stamp: null, image: new Uint8Array() }; // As the browser has it.
  let keeps = true;

  function load(image: Uint8Array) {
    tab.load(image);
    return image;
  }

  function image() {
    const proxy = tab.image();
    const bytes = proxy?.toJs();
    proxy?.destroy();
    return bytes;
  }

  async function inTransaction(work: () => void) {
    let next: Kept | null = null;
    const workAndWrite = (shelf: IDBObjectStore) => {
      work();
      const now = image();
      if (!now || !writeChanges(shelf, kept.image, now)) return;
      next = { stamp: crypto.getRandomValues(new Uint32Array(2)).join(), image: now };
      shelf.put(next.stamp, "stamp");
    };
    database ??= await openShelf(name);
    await transact(database, (shelf, read) =>
      read(shelf.get("stamp"), (stamp = null) => {
        if (stamp === kept.stamp) return workAndWrite(shelf);
        read(shelf.getAll(EVERY_PIECE()), (pieces) => {
          kept = { stamp, image: load(joined(pieces)) };
          workAndWrite(shelf);
        });
      }),
    );
    kept = next ?? kept;
  }

  /** Python's reply, once what the request changed is safe. */
  return async function answer(request: Request): Promise<Reply> {
    let reply: object | undefined;
    const work = () => {
      reply ??= JSON.parse(tab.answer(JSON.stringify(request)));
    };
    let fault = keeps && (await failure(inTransaction(work)));
    if (fault && !reply) {
      database = null; // Safari drops the connections of a tab that was put away.
      fault = await failure(inTransaction(work));
    }
    if (fault && !kept.stamp) {
      const unopened = phrase(
        "The browser would not open the work that is saved here. Press Try again, or close the browser and open it again.",
      );
      if ("open" in request && request.hasKept) return { failure: unopened, keeps };
      keeps = false; // Nothing ever was kept, so play goes on with a warning.
    }
    work();
    if (!fault || !keeps) return { ...reply, keeps };

    const full = fault.name === "QuotaExceededError";
    if (full) await makeRoom();
    load(kept.image);
    const words = full
      ? phrase("This device is full, so that was not saved. Free some space, then try again.")
      : phrase("The browser would not save that. Try again, or close it and open it again.");
    if ("open" in request) return { failure: words, keeps };
    if (request.message.do === "ping") return { keeps };
    return { ...JSON.parse(tab.unsaved(words)), keeps };
  };
}

/** The browser's refusal, if any. A fault of Python's is not one. */
async function failure(saving: Promise<void>) {
  try {
    await saving;
  } catch (fault) {
    if (fault instanceof DOMException || !self.indexedDB) return fault as Error;
    throw fault;
  }
}

function joined(pieces: Uint8Array[]) {
  const image = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let start = 0;
  for (const piece of pieces) {
    image.set(piece, start);
    start += piece.length;
  }
  return image;
}

/** False if there are none. */
function writeChanges(shelf: IDBObjectStore, before: Uint8Array, now: Uint8Array) {
  const count = Math.ceil(now.length / PIECE);
  let changed = now.length < before.length;
  if (changed) shelf.delete(IDBKeyRange.bound(count, Infinity));
  for (let number = 0; number < count; number++) {
    const [was, is] = [before, now].map((all) =>
      all.subarray(number * PIECE, (number + 1) * PIECE),
    );
    if (same(was, is)) continue;
    shelf.put(is.slice(), number); // A copy, or the whole image would be stored with each.
    changed = true;
  }
  return changed;
}

function same(one: Uint8Array, other: Uint8Array) {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}
