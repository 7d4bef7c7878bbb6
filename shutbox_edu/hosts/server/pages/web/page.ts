// What every served page runs first: noticing that its load has stopped, and leaving for another
// page only when the server can be reached, since a browser's own error page never comes back.

import type { PageHost } from "#engine/host.d.ts";
import { scriptData } from "./page-data.ts";

const { base, who, reconnecting } = scriptData();
const STALLED = 8000; // Milliseconds with no progress, after which a request is made again.
const FORM_STALLED = 17000; // The server may hold a form for 15 s, while the data file is busy.
let heardAt = 0;
let leaving = false;

const pause = (time: number) => new Promise((done) => setTimeout(done, time));

async function ask(address: string, options: RequestInit = {}) {
  try {
    const answer = await fetch(base + address, { ...options, signal: AbortSignal.timeout(6000) });
    if (answer.ok) heardAt = Date.now();
    return answer;
  } catch {
    return null;
  }
}

/** Tries overlap, since each may be given another connection that died unnoticed. */
async function reachable() {
  const began = Date.now();
  for (let turn = 0; Date.now() - heardAt > 2000; turn += 1) {
    // Through Chrome's cache, this would queue behind a stalled request for the home page.
    if (turn % 30 === 0) ask("", { method: "HEAD", cache: "no-store" });
    if (Date.now() - began > 2500) document.documentElement.classList.add("sb-adrift");
    await pause(50);
  }
}

/** Go to an address, or with none load this page again, and keep at it until the page is gone. */
async function leave(address?: string) {
  if (leaving) return;
  leaving = true;
  for (;;) {
    await reachable();
    if (address) location.assign(address);
    else if (location.hash) location.reload();
    else location.replace(location.href); // Unlike a reload, this never sends a form again.
    await pause(STALLED);
    heardAt = 0;
  }
}

/** After a start that failed. One that keeps failing says so, and is tried less often. */
async function restart() {
  if (leaving) return;
  const failures = Number(sessionStorage.failedStarts ?? 0) + 1;
  sessionStorage.failedStarts = failures;
  if (failures >= 3) document.querySelector(".sb-stuck")?.removeAttribute("hidden");
  await pause((failures >= 3 ? 6000 : 500) * (0.5 + Math.random()));
  heardAt = 0;
  leave();
}

// A load is left to finish for as long as more of it keeps coming.
let size = 0;
let grewAt = Date.now();
const loading = setInterval(() => {
  const now = document.documentElement.innerHTML.length;
  if (now > size) [size, grewAt] = [now, Date.now()];
  else if (document.readyState !== "loading" || Date.now() - grewAt > STALLED) {
    clearInterval(loading);
    restart();
  }
}, 1000);

/** A page that has failed, or is slow to start, has no screen to hear the teacher's "go to". */
async function listenIfStranded() {
  const slow = performance.now() > STALLED && document.getElementById("sb-loading");
  if (!slow && !document.querySelector(".sb-failed")) return;
  const heard = await (await ask(`summons?who=${who}`))?.json().catch(() => null);
  if (heard?.go) leave(heard.go);
}
if (who) setInterval(listenIfStranded, 1500);

// Voila sends calls to this while a slow notebook runs.
Object.assign(window, { voila_heartbeat() {} });
// For adrift.css to show, while the page is adrift.
document.documentElement.style.setProperty("--reconnecting", JSON.stringify(reconnecting));

const host: PageHost = {
  base,
  asWho: who ? `?who=${who}` : "",
  ask,
  leave,
  restart,
  heard() {
    heardAt = Date.now();
  },
  arrived: () => clearInterval(loading),
  ready() {
    sessionStorage.removeItem("failedStarts");
    document.getElementById("sb-loading")?.remove();
  },
};
window.shutbox = host as Host;

// A double tap on what leads here must not also press whatever has come under the finger.
let lastTap = JSON.parse(sessionStorage.lastTap ?? "null");
function ignoreEcho(event: MouseEvent) {
  if (!event.isTrusted) return;
  const [x, y, at] = [event.clientX, event.clientY, Date.now()];
  if (lastTap && at - lastTap.at < 500 && Math.hypot(x - lastTap.x, y - lastTap.y) < 40) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    lastTap = null; // What follows a tap on this page is no echo of one on the last.
    sessionStorage.lastTap = JSON.stringify({ x, y, at });
  }
}
addEventListener("click", ignoreEcho, true);

addEventListener("click", (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>(
    "a[href]:not([target], [download], [href^='#'])",
  );
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (link?.origin !== location.origin || !plain || event.defaultPrevented) return;
  event.preventDefault();
  leave(link.href);
});

addEventListener("submit", (event) => {
  const form = event.target as HTMLFormElement;
  if (event.defaultPrevented || form.method === "dialog") return;
  // It is not sent again: it may have arrived.
  setTimeout(leave, FORM_STALLED, form.dataset.ifStalled);
});

// A page that Back restores may show the last child, so it cannot be used while it is reloaded.
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  document.body.inert = true;
  location.reload();
});
