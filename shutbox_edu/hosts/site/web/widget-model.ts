// What anywidget gives a screen's script, for a screen whose Python is in this tab.

import type { Reply, Shown } from "./messages.ts";
import type { Python } from "./python.ts";

interface Watcher {
  /** Told of each view that Python sends. */
  shown(view: Shown): void;
  failed(words: string): void;
}

export function modelOf(first: Shown, python: Python, { shown, failed }: Watcher) {
  const listeners: Record<string, Set<() => void>> = {
    "change:view": new Set(),
    "msg:custom": new Set(),
  };
  const tell = (event: string) => {
    for (const listener of listeners[event]) listener();
  };
  let view = first;
  let sent = "";
  let closed = false;

  function take(reply: Reply) {
    if (closed) return;
    if (reply.failure) failed(reply.failure);
    else if (reply.view && JSON.stringify(reply.view) !== JSON.stringify(view)) {
      view = reply.view;
      shown(view);
      tell("change:view");
    }
  }

  return {
    take,
    get: () => view,
    on: (event: string, listener: () => void) => listeners[event].add(listener),
    off: (event: string, listener: () => void) => listeners[event].delete(listener),
    close() {
      closed = true;
    },
    send(message: { do: string; id: string }) {
      const ping = message.do === "ping";
      // No line can break, so nothing is sent twice, and python.ts is what notices a hang.
      if (ping) queueMicrotask(() => tell("msg:custom"));
      if (ping ? python.busy : message.id === sent) return;
      if (!ping) sent = message.id;
      python.ask({ message }).then(take);
    },
  };
}
