// The page's line to Python, and what it knows of how Python is getting on.

import { cachePrefix, snapshotName } from "./places.ts";

const PATIENCE = 90; // Seconds in view with no word, after which Python has hung.
const FAULTS = {
  "not come": "The rest of the site did not arrive. Check the internet, then press Try again.",
  stopped:
    "This browser could not run Shut the Box. Your work is safe. Close other tabs, then press " +
    "Try again. It needs Safari 16.4, Chrome 112, Firefox 121 or later.",
  forbidden: document.getElementById("sb-forbidden").textContent,
  hung: "This page has stopped answering. Your work is safe. Press Try again.",
};

/** `changed` is called when `stage`, `share`, `settled`, `keeps` or `failure` does. */
export function startPython({ base, build, worker: path }, changed) {
  const worker = new Worker(base + path, { type: "module" });
  const waiting = new Map();
  let asked = 0;
  let silent = 0;
  const python = {
    stage: "arriving",
    share: 0,
    settled: false, // Nothing is left to do that would make the next start quicker.
    keeps: true,
    failure: "",
    get busy() {
      return waiting.size > 0;
    },
    ask(request) {
      const id = ++asked;
      worker.postMessage({ id, request });
      return new Promise((resolve) => waiting.set(id, resolve));
    },
  };

  function fail(fault) {
    worker.terminate();
    clearInterval(watch);
    python.failure = FAULTS[fault];
    if (fault !== "not come") forgetSnapshot(base);
    changed();
  }

  worker.onerror = () =>
    python.failure || fail(python.stage === "arriving" ? "not come" : "stopped");
  // Our own policy allows these. A browser's extension may break it in other ways.
  document.addEventListener("securitypolicyviolation", ({ blockedURI, disposition }) => {
    const ours = blockedURI.startsWith("blob") || blockedURI.endsWith(path);
    if (ours && disposition === "enforce") fail("forbidden");
  });
  worker.onmessage = ({ data: { id, reply, fault, ...news } }) => {
    silent = 0;
    if (fault) return fail(fault);
    const resolve = waiting.get(id);
    waiting.delete(id);
    resolve?.(reply);
    if (reply?.keeps === python.keeps) return;
    Object.assign(python, reply ? { keeps: reply.keeps } : news);
    changed();
  };
  const watch = setInterval(() => {
    silent = python.busy && !document.hidden ? silent + 1 : 0;
    if (silent > PATIENCE) fail("hung");
  }, 1000);
  worker.postMessage({ base, cacheName: cachePrefix(base) + build });
  return python;
}

/** It may have been the cause. */
function forgetSnapshot(base) {
  try {
    indexedDB.deleteDatabase(snapshotName(base));
  } catch {
    // Storage is refused, so there is none.
  }
}
