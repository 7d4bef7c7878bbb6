// What a page with a kernel adds to `window.shutbox`, whichever front end it has.

import type { KernelHost } from "#engine/host.d.ts";
import { xsrf } from "#engine/xsrf.ts";
import { textOf } from "./page-data.ts";

const SILENCE = 4000; // Milliseconds without a reply, after which a socket is thought dead.
const MOST_SILENCE = 128000;
const LEAVING = 15000; // What the next page is given to arrive.
const OPENING = [6000, 12000]; // What a first new socket is given to open, and each one after.
const STATES: Record<number, string> = {
  200: "there",
  404: "gone",
  409: "changed hands",
  410: "moved",
};

const { shutbox } = window;
export const { kernelId } = JSON.parse(textOf("jupyter-config-data"));
const session = crypto.getRandomValues(new Uint32Array(2)).join("-");
let messages = 0;
let releasedAt = 0;

/** A message in Jupyter's protocol, as text. */
export function message(channel: string, type: string, content: object) {
  messages += 1;
  const header = { msg_id: `${session}-${messages}`, msg_type: type, session, version: "5.3" };
  return JSON.stringify({ channel, header, content, parent_header: {}, metadata: {} });
}

/** Give back the page's kernel, or its place in a shared one. */
function release() {
  if (releasedAt) return;
  releasedAt = Date.now();
  const body = new FormData();
  body.append("_xsrf", xsrf());
  return shutbox.ask(`voila/api/shutdown/${kernelId}`, { method: "POST", body, keepalive: true });
}

Object.assign(shutbox, {
  async go(address) {
    await release();
    shutbox.leave(address);
  },
  async replaceKernel() {
    await release();
    shutbox.leave();
  },
  async kernelState() {
    const answer = await shutbox.ask(`api/kernels/${kernelId}${shutbox.asWho}`);
    return STATES[answer?.status ?? 0] ?? "unreachable";
  },
} satisfies KernelHost);

/**
 * Keeps a line to the kernel. Tell it when the socket has been `used`, `heard` from or `closed`.
 * While the kernel lives, `reconnect` is called for a new socket. After that the page starts again.
 */
export function watch(reconnect: () => void) {
  let due = Date.now() + OPENING[0]; // When a reply is overdue, if one is awaited.
  // A long message on a slow line is silent too. So each socket that worked, yet was soon given
  // up, makes the next one wait twice as long.
  let patience = SILENCE;
  let workedAt = 0;
  setInterval(async () => {
    if (!due || Date.now() < due || document.hidden) return;
    const state = await shutbox.kernelState();
    // A page that gave its kernel back is being left, and a reload would call that off.
    if (state === "gone" && Date.now() - releasedAt > LEAVING) shutbox.leave();
    // A reload would put the next child's work where the last child had just seen their own.
    if (state === "changed hands") shutbox.leave(shutbox.base);
    if (state !== "there" || !due || Date.now() < due) return;
    if (workedAt) patience = Math.min(2 * patience, MOST_SILENCE);
    workedAt = 0;
    due = Date.now() + OPENING[1];
    reconnect();
  }, 1000);
  return {
    used() {
      due ||= Date.now() + patience;
    },
    heard() {
      due = 0;
      workedAt ||= Date.now();
      if (Date.now() - workedAt > 2 * patience) patience = SILENCE;
      shutbox.heard();
    },
    closed() {
      due = Date.now();
      workedAt = 0;
    },
  };
}

addEventListener("beforeunload", () => void release());
addEventListener("pagehide", () => release()); // iOS never fires beforeunload.
