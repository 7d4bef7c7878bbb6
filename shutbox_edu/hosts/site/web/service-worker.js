// Working with no network. One build's files are kept whole, and the next takes over only once all
// of its own have come. No work is ever kept here.

import { cachePrefix } from "./places.js";

const { build, script, files } = self.shutboxSite;
const base = new URL(registration.scope).pathname;
const cacheName = cachePrefix(base) + build;
const ours = new Set(files);

async function keep(cache, path) {
  if (await cache.match(base + path)) return;
  const lasting = path.startsWith("files/"); // Its name changes when it does.
  const earlier = lasting && (await caches.match(base + path));
  const address = base + path.replace(/index\.html$/, "");
  const answer = earlier || (await fetch(address, { cache: "no-cache" }));
  const content = await answer.arrayBuffer();
  if (!answer.ok || !isOfThisBuild(path, content, answer)) throw new Error(`${path} has not come`);
  // Made afresh, since a page may not be given an answer that was redirected.
  const headers = { "Content-Type": answer.headers.get("Content-Type") ?? "" };
  await cache.put(base + path, new Response(content, { headers }));
}

/** A host may be half way through an upload, or answer for a missing file with a page. */
function isOfThisBuild(path, content, answer) {
  if (path.endsWith(".html")) return new TextDecoder().decode(content).includes(script);
  return !answer.headers.get("Content-Type")?.startsWith("text/html");
}

async function install() {
  const cache = await caches.open(cacheName);
  await Promise.all(files.map((path) => keep(cache, path)));
  await skipWaiting();
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith(cachePrefix(base)) && name !== cacheName) await caches.delete(name);
  await clients.claim();
}

function fileFor({ url }) {
  const { origin, pathname } = new URL(url);
  if (origin !== location.origin || !pathname.startsWith(base)) return undefined;
  const path = decodeURI(pathname.slice(base.length));
  return [path, `${path}index.html`, `${path}/index.html`].find((each) => ours.has(each));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && fileFor(event.request);
  if (!path || (path.endsWith(".bin") && event.request.cache === "reload")) return;
  const kept = caches.match(base + path, { cacheName });
  event.respondWith(kept.then((answer) => answer ?? fetch(event.request)));
});
