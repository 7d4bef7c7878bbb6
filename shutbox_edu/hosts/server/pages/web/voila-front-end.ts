// Voila's own front end, for every other notebook, mended for old Safari and a poor network.

import { framed, PROTOCOL, partOf } from "./binary-protocol.ts";
import { message, watch } from "./kernel.ts";
import { scriptData } from "./page-data.ts";

/** The insides of Voila's front end that we lean on. */
interface WidgetManager {
  restoredStatus: boolean;
  _modelsSync: Map<string, { name: string }>;
  rendermime: { createRenderer(type: string): Renderer };
}

interface Renderer {
  renderModel(model: object): void;
  addClass(name: string): void;
  constructor: { attach(renderer: Renderer, parent: HTMLElement | null): void };
}

declare global {
  var jupyterapp: { widgetManager?: WidgetManager } | undefined;
}

const WIDGET = "application/vnd.jupyter.widget-view+json";
const NOTICE = "shutbox_notice";
const STALLED = 8000; // Milliseconds with no progress, after which downloads are made again.
// The same for the whole start, when nothing is being downloaded. An old tablet may need longer.
const STUCK = 15000 * (1 + Number(sessionStorage.failedStarts ?? 0));
const { shutbox } = window;
let movedAt = Date.now();
let styled = false;

// anywidget needs this, and Safari has it only from 17.4.
AbortSignal.any ??= (signals) => {
  const joined = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) joined.abort(signal.reason);
    signal.addEventListener("abort", () => joined.abort(signal.reason), { signal: joined.signal });
  }
  return joined.signal;
};

// A script tag cannot tell a slow download from a dead one, so each is fetched into the cache first.
const downloads = new Set<AbortController>();

/** A browser keeps six connections, which may all have died. Giving up on one closes it. */
async function sweep() {
  const options: RequestInit = {
    method: "HEAD",
    cache: "no-store",
    signal: AbortSignal.timeout(1000),
  };
  for (let each = 0; each < 6; each += 1) fetch(shutbox.base, options).catch(() => {});
  await new Promise((done) => setTimeout(done, 1200));
}

async function download(address: string) {
  const attempt = new AbortController();
  downloads.add(attempt);
  try {
    const { body } = await fetch(address, { signal: attempt.signal });
    const reader = (body as ReadableStream).getReader();
    do movedAt = Date.now();
    while (!(await reader.read()).done);
  } catch {
    await sweep();
    await download(address);
  } finally {
    downloads.delete(attempt);
  }
}

// Five at a time, which leaves a connection on which to ask for the kernel to be kept.
const lanes = Array.from({ length: 5 }, () => Promise.resolve());

function inTurn(address: string) {
  const [lane] = lanes.splice(0, 1);
  lanes.push(lane.then(() => download(address)));
  return lanes.at(-1);
}

const append = document.head.appendChild.bind(document.head);
document.head.appendChild = (node) => {
  if (!(node instanceof HTMLScriptElement)) return append(node);
  // Voila sets some scripts' addresses just after adding them.
  queueMicrotask(async () => {
    if (node.src.startsWith(location.origin)) await inTurn(node.src);
    append(node);
  });
  return node;
};

// Voila starts on "load", which is now long past, or else is waiting for a font.
const listen = window.addEventListener.bind(window);
window.addEventListener = (
  type: string,
  listener: EventListenerOrEventListenerObject,
  options?: boolean | AddEventListenerOptions,
) => (type === "load" ? setTimeout(listener as EventListener) : listen(type, listener, options));

type Sent = Parameters<WebSocket["send"]>[0];

/** An Output widget sends back all that it shows, however large. The kernel has its own copy. */
function withoutOutputs(data: Sent) {
  if (typeof data !== "string" || !data.includes('"outputs"')) return data;
  const sent = JSON.parse(data);
  const model = window.jupyterapp?.widgetManager?._modelsSync.get(sent.content.comm_id);
  if (model?.name === "OutputModel") delete sent.content.data?.state?.outputs;
  return JSON.stringify(sent);
}

/** What went wrong in a press, when there is no Output widget to say it in. */
function passOnNotice(this: WebSocket, { data }: MessageEvent) {
  if (!this.protocol && (typeof data !== "string" || !data.includes(NOTICE))) return;
  const part = (name: string) => (this.protocol ? partOf(data, name) : JSON.parse(data)[name]);
  if (part("header").msg_type === NOTICE) shutbox.tell(part("content").words);
}

// Voila never notices a socket that has died without closing, so it gets a heartbeat.
let socket: WebSocket;
let line: ReturnType<typeof watch>;
window.WebSocket = class extends WebSocket {
  constructor(address: string | URL) {
    // Plain Voila hangs on a widget's binary data unless it has the subprotocol. Our own server
    // does not, and a school's proxy may drop it.
    super(address, shutbox.savesNothing ? [PROTOCOL] : []);
    socket = this;
    if (!line) movedAt = Date.now();
    line ??= watch(() => socket.onclose?.(new CloseEvent("close", { code: 1006 })));
    this.addEventListener("message", line.heard);
    this.addEventListener("message", passOnNotice);
    this.addEventListener("close", () => socket === this && line.closed());
  }

  send(data: Sent) {
    const unframed = this.protocol && typeof data === "string";
    super.send(unframed ? framed(JSON.parse(data)) : withoutOutputs(data));
  }
};
setInterval(() => {
  if (socket?.readyState !== WebSocket.OPEN || document.hidden) return;
  socket.send(message("control", "kernel_info_request", {}));
  line.used();
}, 3000);

/** Voila gives a widget's model 2 s to arrive and never looks again, so we wait for them all. */
function drawWidgets({ rendermime }: WidgetManager) {
  for (const output of document.querySelectorAll<HTMLScriptElement>(`script[type="${WIDGET}"]`)) {
    const renderer = rendermime.createRenderer(WIDGET);
    renderer.renderModel({ data: { [WIDGET]: JSON.parse(output.text) }, metadata: {} });
    renderer.addClass("jp-OutputArea-output");
    renderer.constructor.attach(renderer, output.parentElement);
  }
}

const starting = setInterval(() => {
  const manager = window.jupyterapp?.widgetManager;
  if (styled && manager?.restoredStatus) {
    clearInterval(starting);
    drawWidgets(manager);
    shutbox.ready();
  } else if (!downloads.size && Date.now() - movedAt > STUCK) {
    clearInterval(starting);
    shutbox.restart();
  }
}, 100);

setInterval(() => {
  if (!downloads.size || Date.now() - movedAt < STALLED) return;
  movedAt = Date.now();
  for (const attempt of downloads) attempt.abort();
}, 1000);

setInterval(() => socket || shutbox.kernelState(), 15000); // So that the kernel is kept for us.

const { scripts, theme } = scriptData();

function add(tag: string, properties: object) {
  const element = Object.assign(document.createElement(tag), properties);
  return new Promise((done) => {
    element.onload = element.onerror = done;
    document.head.appendChild(element);
  });
}

// JupyterLab's colours, then its styles with their icons and the fonts for formulas.
Promise.all([
  download(theme).then(() => add("link", { rel: "stylesheet", href: theme })),
  add("script", { src: `${scripts}/voila-style.js` }),
]).then(() => {
  styled = true;
});
add("script", { src: `${scripts}/voila.js` });
