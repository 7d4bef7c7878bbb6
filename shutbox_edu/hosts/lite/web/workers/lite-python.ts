// What JupyterLite's kernel takes for Pyodide's own module. It starts Python as the static site
// does, from a snapshot of its memory if this pupil has left one.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { getParts, type Wanted } from "../../../site/web/workers/downloads.ts";
import { snapshots } from "../../../site/web/workers/snapshots.ts";
import { start } from "../../../site/web/workers/start-pyodide.ts";

declare const shutboxPython: { parts: Wanted; lock: object }; // bundle.py puts it before this.

interface Options {
  shutbox: { channel: string; root: string; seal: string };
}

const START = "__import__('shutbox_edu.hosts.lite.kernel.start', fromlist='*')";
const PREPARE = `${START}.prepare()`;
const SIGALRM = 14;
const TICK = 200; // Milliseconds.
const SETTLING = 2000; // Sealing is slow, so the first cells go before it.
const SEAL_BYTES = 32;

export async function loadPyodide({ shutbox: { channel, root, seal } }: Options) {
  const page = new BroadcastChannel(channel);
  try {
    const pyodide = await started(root, seal, (share) => page.postMessage({ share }));
    pyodide.runPython(`${START}.begin()`);
    pyodide.setInterruptBuffer(alarm());
    return pyodide;
  } catch (fault) {
    page.postMessage({ failed: true });
    throw fault;
  }
}

async function started(root: string, seal: string, progress: (share: number) => void) {
  const { parts: wanted, lock } = shutboxPython;
  const kept = snapshots(`shutbox ${root} snapshot`, import.meta.url);
  const getting = getParts(wanted, new URL("..", import.meta.url).href, null, progress);
  const [parts, sealed] = await Promise.all([getting, kept.get()]);
  // Any notebook can write to this storage, so only a snapshot with this pupil's seal is trusted.
  const sealOn = (snapshot: Uint8Array) => hmac(sha256, new TextEncoder().encode(seal), snapshot);
  const snapshot = sealed instanceof Uint8Array ? sealed.subarray(SEAL_BYTES) : null;
  if (snapshot && String(sealOn(snapshot)) === String(sealed?.subarray(0, SEAL_BYTES))) {
    const resumed = await start(parts, lock, PREPARE, snapshot.slice()).catch(() => null);
    if (resumed) return resumed.pyodide;
  }
  const { pyodide, made } = await start(parts, lock, PREPARE);
  const keep = (fresh: Uint8Array) => {
    const both = new Uint8Array(SEAL_BYTES + fresh.length);
    both.set(sealOn(fresh));
    both.set(fresh, SEAL_BYTES);
    kept.keep(both);
  };
  if (made) setTimeout(keep, SETTLING, made);
  return pyodide;
}

/** Python reads this as it runs. It gives a signal a few times a second: see stopping.py. */
function alarm() {
  let next = 0;
  return {
    get 0() {
      if (Date.now() < next) return 0;
      next = Date.now() + TICK;
      return SIGALRM;
    },
    set 0(_cleared) {},
  };
}
