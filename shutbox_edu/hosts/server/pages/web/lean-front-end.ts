// The front end for a page that is one of our screens. It speaks as much of the widget protocol as
// one widget needs, and gives the screen's script the `model` that anywidget would.

import { kernelId, message, watch } from "./kernel.ts";
import { textOf } from "./page-data.ts";

type Listener = (custom?: unknown) => void;
type Content = { do: string };

/** From the kernel. */
interface Message {
  header: { msg_type: string };
  content: {
    comm_id: string;
    data: { method: string; state: { view?: object }; content: unknown };
  };
}

const shown = JSON.parse(textOf("sb-widget"));
const state = { view: shown.view };
const listeners: Record<string, Set<Listener>> = {
  "change:view": new Set(),
  "msg:custom": new Set(),
};
const unsent: Content[] = [];
const line = watch(connect);
let socket: WebSocket;

function connect() {
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  const address = new URL(`${window.shutbox.base}api/kernels/${kernelId}/channels`, location.href);
  address.search = `session_id=${Date.now()}`; // Without a new one, Jupyter logs a warning.
  socket = new WebSocket(address.href.replace("http", "ws"));
  socket.onclose = line.closed;
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onopen = () => {
    // The kernel answers with its view, if that is not the one that we have.
    for (const content of [{ do: "ping", serial: state.view.serial }, ...unsent.splice(0)])
      send(content);
  };
}

function send(content: Content) {
  if (socket.readyState === WebSocket.OPEN) {
    const data = { method: "custom", content };
    socket.send(message("shell", "comm_msg", { comm_id: shown.model_id, data }));
    line.used();
  } else if (content.do !== "ping") unsent.push(content);
}

function receive({ header, content }: Message) {
  line.heard();
  if (header.msg_type !== "comm_msg" || content.comm_id !== shown.model_id) return;
  const { method, state: changes, content: custom } = content.data;
  if (method === "custom") for (const listener of listeners["msg:custom"]) listener(custom);
  if (method === "update" && changes.view) {
    state.view = changes.view;
    for (const listener of listeners["change:view"]) listener();
  }
}

const model = {
  send,
  get: (name: "view") => state[name],
  on: (event: string, listener: Listener) => listeners[event].add(listener),
  off: (event: string, listener: Listener) => listeners[event].delete(listener),
};

connect();
const source = [textOf("sb-script"), `\n//# sourceURL=/kit/${shown.script}.js`];
import(URL.createObjectURL(new Blob(source, { type: "text/javascript" })))
  .then((screen) => screen.default.render({ model, el: document.getElementById("sb-screen") }))
  .catch(window.shutbox.restart);
