// What anywidget gives a screen's script, for a screen whose Python is in this tab.

/** `shown` is told of each view that Python sends, and `failed` of a failure. */
export function modelOf(first, python, { shown, failed }) {
  const listeners = { "change:view": new Set(), "msg:custom": new Set() };
  const tell = (event) => {
    for (const listener of listeners[event]) listener();
  };
  let view = first;
  let sent = "";
  let closed = false;

  function take(reply) {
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
    on: (event, listener) => listeners[event].add(listener),
    off: (event, listener) => listeners[event].delete(listener),
    close() {
      closed = true;
    },
    send(message) {
      const ping = message.do === "ping";
      // No line can break, so nothing is sent twice, and python.ts is what notices a hang.
      if (ping) queueMicrotask(() => tell("msg:custom"));
      if (ping ? python.busy : message.id === sent) return;
      if (!ping) sent = message.id;
      python.ask({ message }).then(take);
    },
  };
}
