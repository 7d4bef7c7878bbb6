// The page's line to Python, and what it knows of how Python is getting on.

import { phrase } from "#engine/phrases.ts";
import { site } from "./build-info.ts";
import type { Fault, FromWorker, Progress, Reply, Request, Start } from "./messages.ts";
import { cachePrefix, snapshotName } from "./storage-names.ts";

export interface Python extends Progress {
  /** Whether the browser lets work be saved. */
  keeps: boolean;
  failure: string;
  busy: boolean;
  ask(request: Request): Promise<Reply>;
}

const PATIENCE = 90; // Seconds in view with no word, after which Python has hung.

const explained = (fault: Fault) =>
  ({
    "not come": phrase(
      "The rest of the site did not arrive. Check the internet, then press Try again.",
    ),
    stopped: phrase(
      "This browser could not run Shut the Box. Your work is safe. Close other tabs, then press Try again. It needs Safari 16.4, Chrome 112, Firefox 121 or later.",
    ),
    forbidden: (document.getElementById("sb-forbidden") as HTMLElement).textContent,
    hung: phrase("This page has stopped answering. Your work is safe. Press Try again."),
  })[fault];

/** `changed` is called when `stage`, `share`, `settled`, `keeps` or `failure` does. */
export function startPython(changed: () => void) {
  const { base, build, worker: path, workerLanguage: language } = site;
  const worker = new Worker(base + path, { type: "module" });
  const waiting = new Map<number, (reply: Reply) => void>();
  let asked = 0;
  let silent = 0;
  const python: Python = {
    stage: "arriving",
    share: 0,
    settled: false,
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

  function fail(fault: Fault) {
    worker.terminate();
    clearInterval(watch);
    python.failure = explained(fault);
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
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    silent = 0;
    if ("fault" in data) return fail(data.fault);
    if ("reply" in data) {
      waiting.get(data.id)?.(data.reply);
      waiting.delete(data.id);
      if (data.reply.keeps === python.keeps) return;
      python.keeps = data.reply.keeps;
    } else Object.assign(python, data);
    changed();
  };
  const watch = setInterval(() => {
    silent = python.busy && !document.hidden ? silent + 1 : 0;
    if (silent > PATIENCE) fail("hung");
  }, 1000);
  const [cacheName, browserLanguages] = [cachePrefix(base) + build, navigator.languages];
  worker.postMessage({ base, cacheName, language, browserLanguages } satisfies Start);
  return python;
}

/** It may have been the cause. */
function forgetSnapshot(base: string) {
  try {
    indexedDB.deleteDatabase(snapshotName(base));
  } catch {
    // Storage is refused, so there is none.
  }
}
