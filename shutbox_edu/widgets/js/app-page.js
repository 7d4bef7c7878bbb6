// The page round a served app: its loading screen, its kernel's state, and starting afresh.

const base = document.currentScript.dataset.base;
const STUCK = 45000; // Milliseconds that a page may take to draw, over poor Wi-Fi.
let drawn = false;
let reloading = false;

const kernelId = () => JSON.parse(document.getElementById("jupyter-config-data").text).kernelId;

async function ask(address, method = "GET") {
  try {
    return (await fetch(base + address, { method, signal: AbortSignal.timeout(4000) })).status;
  } catch {
    return 0;
  }
}

window.voila_heartbeat = () => {}; // Voila calls this while a slow notebook runs.

window.shutbox = {
  async load(script, sheet) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: sheet });
    const styled = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
    document.head.append(link);
    try {
      return (await Promise.all([import(script), styled]))[0].default;
    } catch (fault) {
      window.shutbox.reload();
      throw fault;
    }
  },

  ready() {
    drawn = true;
    document.getElementById("sb-loading")?.remove();
  },

  /** The notebook has run. If its screen never appears, something was lost on the way. */
  rendered() {
    const outputs = [...document.querySelectorAll(".sb-output script")];
    const oneScreen = document.getElementById("sb-cells").children.length === 1;
    if (!oneScreen || !outputs[0]?.text.includes("widget-view")) return window.shutbox.ready();
    const began = Date.now();
    const watch = setInterval(async () => {
      if (drawn) return clearInterval(watch);
      const lost = (await window.shutbox.kernelState()) === "gone";
      if (lost || Date.now() - began > STUCK) window.shutbox.reload();
    }, 3000);
  },

  async kernelState() {
    const status = await ask(`api/kernels/${kernelId()}`);
    return { 200: "there", 404: "gone", 410: "moved" }[status] ?? "unreachable";
  },

  /** Only once the server answers: a failed reload would leave the browser's own error page. */
  async reload() {
    if (reloading) return;
    reloading = true;
    const pause = () => new Promise((done) => setTimeout(done, 500 + Math.random() * 1000));
    if (!drawn) await pause();
    while ((await ask("", "HEAD")) !== 200) await pause();
    location.reload();
  },
};

// A response that was cut short, or a script that did not arrive.
addEventListener("load", () => {
  if (!Object.keys(window).some((name) => name.startsWith("webpackChunk"))) window.shutbox.reload();
});
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Voila gives the kernel back on beforeunload, which iOS never fires.
let leaving = false;
addEventListener("beforeunload", () => {
  leaving = true;
});
addEventListener("pagehide", () => {
  if (leaving || !document.getElementById("jupyter-config-data")) return;
  const form = new FormData();
  form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
  navigator.sendBeacon(`${base}voila/api/shutdown/${kernelId()}`, form);
});
