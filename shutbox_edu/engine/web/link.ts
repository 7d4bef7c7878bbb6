// The line to Python: one press at a time, a heartbeat, and finding the way back after a break.

import type { Model } from "./host.d.ts";

/** A press: what to do, and its own fields. */
export interface Press extends Record<string, unknown> {
  do: string;
}

export type Link = ReturnType<typeof connect>;

const QUIET = 2500; // Milliseconds without an answer before we look into why.

// randomUUID needs a secure context, which a school's plain HTTP is not.
const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");

/** `changed` is called when `trouble` ("", "waiting" or "moved") or `busy` changes. */
export function connect(model: Model, changed: (answered?: Press | null) => void) {
  const page = () => model.get("view").page;
  const queue: [name: string, fields: object][] = [];
  let pending: { message: Press; unasked: boolean; at: number } | null = null;
  let askedAt = 0; // When the oldest unanswered message was sent.
  let pingedAt = Date.now();
  let reachedAt = 0; // Since when the kernel has been within reach, but silent.

  const link = {
    trouble: "",
    get busy() {
      return pending !== null;
    },
    /**
     * A press made while another is unanswered is a double tap, unless it asks to be `queued`.
     * One that `repeats` waits only behind its own kind, and not through an outage.
     * One that the page sent `unasked` is no tap, so the first tap after it waits its turn.
     */
    send(
      name: string,
      fields: object = {},
      { queued = false, repeats = false, unasked = false } = {},
    ) {
      if (pending) {
        const follows = repeats && pending.message.do === name && !link.trouble;
        const first = pending.unasked && !queue.length && !unasked;
        if (queued || follows || first) queue.push([name, fields]);
        return;
      }
      const message = { ...fields, do: name, id: newId(), revision: page().revision };
      pending = { message, unasked, at: Date.now() };
      transmit(message);
    },
    close() {
      clearInterval(timer);
      model.off("change:view", viewed);
      model.off("msg:custom", heard);
    },
  };

  function report(trouble: string) {
    if (link.trouble === trouble) return;
    link.trouble = trouble;
    changed();
  }

  function transmit(message: Press) {
    askedAt ||= Date.now();
    try {
      model.send(message);
    } catch {
      // The connection has gone. The silence that follows is dealt with in tick().
    }
  }

  function heard() {
    askedAt = reachedAt = 0;
    report("");
    // Python is there but the press never reached it. Its id makes sending it again safe.
    if (pending && Date.now() - pending.at > QUIET) {
      pending.at = Date.now();
      transmit(pending.message);
    }
  }

  function viewed() {
    const answered = pending?.message.id === page().answered ? pending.message : null;
    if (answered) pending = null;
    heard();
    const { go } = page();
    if (go) window.shutbox.go(go);
    changed(answered);
    const next = !pending && queue.shift();
    if (next) link.send(...next);
  }

  /** The host mends the connection. A kernel that can be reached, yet stays silent, has hung. */
  async function probe() {
    const state = await window.shutbox.kernelState();
    if (!askedAt) return;
    if (state === "moved") report("moved");
    reachedAt = state === "there" ? reachedAt || Date.now() : 0;
    if (reachedAt && Date.now() - reachedAt > page().patience * 1000)
      window.shutbox.replaceKernel();
  }

  function tick() {
    const now = Date.now();
    if (document.hidden || link.trouble === "moved") {
      askedAt = reachedAt = 0;
      return;
    }
    if (askedAt && now - askedAt > QUIET) {
      report("waiting");
      if (page().served && now - pingedAt >= page().beat * 1000) probe();
    }
    if (page().served && now - pingedAt >= page().beat * 1000) {
      pingedAt = now;
      transmit({ do: "ping", serial: model.get("view").serial });
    }
  }

  const timer = setInterval(tick, 250);
  model.on("change:view", viewed);
  model.on("msg:custom", heard);
  return link;
}
