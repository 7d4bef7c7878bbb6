// The page round a served app: its loading screen, its kernel's state, and starting afresh.

const base = document.currentScript.dataset.base;
const STUCK = 45000; // Milliseconds that a page may take to draw, over poor Wi-Fi.
let drawn = false;
let reloading = false;

const kernelId = () => JSON.parse(document.getElementById("jupyter-config-data").text).kernelId;

function proof() {
  const form = new FormData();
  form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
  return form;
}

const pause = (seconds) =>
  new Promise((done) => setTimeout(done, seconds * (500 + Math.random() * 1000)));

async function ask(address, method = "GET", body = null) {
  try {
    return (await fetch(base + address, { method, body, signal: AbortSignal.timeout(4000) }))
      .status;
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
    sessionStorage.removeItem("failedStarts");
    document.getElementById("sb-loading")?.remove();
  },

  /** The notebook has run. Until one of our screens takes over, watch for a page left stranded. */
  rendered(oneScreen) {
    if (!oneScreen || !document.querySelector(".sb-output")) window.shutbox.ready();
    const began = Date.now();
    const watch = setInterval(async () => {
      if (document.querySelector("[data-answered], .sb-failed")) return clearInterval(watch);
      if (document.hidden) return;
      const lost = (await window.shutbox.kernelState()) === "gone";
      if (lost || (!drawn && Date.now() - began > STUCK)) window.shutbox.reload();
    }, 3000);
  },

  /** Give the kernel back first, so that the next page can have it. iOS would be too late. */
  async go(address) {
    if (reloading) return;
    reloading = true;
    await ask(`voila/api/shutdown/${kernelId()}`, "POST", proof());
    location.assign(address);
  },

  async kernelState() {
    const status = await ask(`api/kernels/${kernelId()}`);
    return { 200: "there", 404: "gone", 410: "moved" }[status] ?? "unreachable";
  },

  /** Only once the server answers: a failed reload would leave the browser's own error page. */
  async reload() {
    if (reloading) return;
    reloading = true;
    if (!drawn) {
      sessionStorage.failedStarts = Number(sessionStorage.failedStarts ?? 0) + 1;
      const stuck = sessionStorage.failedStarts >= 3;
      if (stuck) document.querySelector("#sb-loading .sb-stuck").hidden = false;
      await pause(stuck ? 30 : 1);
    }
    while ((await ask("", "HEAD")) !== 200) await pause(1);
    location.reload();
  },
};

// A response that never ends. The server gives a notebook 90 seconds.
setTimeout(() => drawn || window.shutbox.reload(), 90000 + STUCK);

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
  navigator.sendBeacon(`${base}voila/api/shutdown/${kernelId()}`, proof());
});
