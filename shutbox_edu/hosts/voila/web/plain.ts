// `window.shutbox` under plain Voila, where it takes the place of a served page's page.ts.
// Nothing is saved here, so a page is loaded again only when its kernel has gone.

import type { PageHost } from "#engine/host.d.ts";
import { xsrf } from "#engine/xsrf.ts";
import { scriptData } from "../../server/pages/web/page-data.ts";
import "./plain.css";

const { base } = scriptData();
let leaving = false;

// Voila refuses to end a kernel without this cookie, yet never sets it.
if (!/\b_xsrf=/.test(document.cookie)) {
  const token = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte & 15);
  // biome-ignore lint/suspicious/noDocumentCookie: Safari 16 has no cookieStore.
  document.cookie = `_xsrf=${token.map((digit) => digit.toString(16)).join("")}; path=${base}; SameSite=Lax`;
}

function ask(address: string, options: RequestInit = {}) {
  return fetch(base + address, { ...options, signal: AbortSignal.timeout(6000) }).catch(() => null);
}

function leave() {
  if (!leaving) location.reload();
  leaving = true;
}

const host: PageHost = {
  base,
  savesNothing: true,
  asWho: "",
  ask,
  leave,
  heard() {},
  arrived() {},
  restart: () => document.querySelector(".sb-stuck")?.removeAttribute("hidden"),
  ready: () => document.getElementById("sb-loading")?.remove(),
  dismiss(kernelId) {
    const body = new URLSearchParams({ _xsrf: xsrf() });
    ask(`voila/api/shutdown/${kernelId}`, { method: "POST", body, keepalive: true });
  },
};
window.shutbox = host as Host;

addEventListener("pageshow", (event) => event.persisted && leave());
