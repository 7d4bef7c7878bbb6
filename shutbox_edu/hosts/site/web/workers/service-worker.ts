// Working with no network. One build's files are kept whole, and the next takes over only once all
// of its own have come. No work is ever kept here.

import { cachePrefix } from "../storage-names.ts";

declare const self: ServiceWorkerGlobalScope;
declare const shutboxSite: {
  build: string;
  script: string;
  files: string[];
  /** Those that are kept only once a language has been used. Its manifest is first. */
  languages: Record<string, string[]>;
};

const { build, script, files, languages } = shutboxSite;
const base = new URL(self.registration.scope).pathname;
const cacheName = cachePrefix(base) + build;
const ours = new Set([...files, ...Object.values(languages).flat()]);

async function keep(cache: Cache, path: string) {
  if (await cache.match(base + path)) return;
  const earlier = digestIn(path) && (await caches.match(base + path));
  const address = base + path.replace(/index\.html$/, "");
  const answer = earlier || (await fetch(address, { cache: "no-cache" }));
  const content = await answer.arrayBuffer();
  const whole = answer.ok && (await isOfThisBuild(path, content, answer));
  if (!whole) throw new Error(`${path} has not come`);
  // Made afresh, since a page may not be given an answer that was redirected.
  const headers = { "Content-Type": answer.headers.get("Content-Type") ?? "" };
  await cache.put(base + path, new Response(content, { headers }));
}

/** A host may be half way through an upload, or answer for a missing file with a page. */
async function isOfThisBuild(path: string, content: ArrayBuffer, answer: Response) {
  const digest = digestIn(path);
  if (digest) return (await sha256(content)).startsWith(digest);
  if (!path.endsWith(".html")) return !answer.headers.get("Content-Type")?.startsWith("text/html");
  const page = new TextDecoder().decode(content); // Some hosts add to a page.
  return page.includes(script) && page.includes("</script>", page.indexOf(script));
}

const digestIn = (path: string) => path.match(/^files\/\w+-([0-9a-f]{12})\.\w+$/)?.[1];

async function sha256(content: ArrayBuffer) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function install() {
  await keepAll(files);
  for (const paths of Object.values(languages))
    if (await caches.match(base + paths[0])) await keepAll(paths);
  await self.skipWaiting();
}

async function keepAll(paths: string[]) {
  const cache = await caches.open(cacheName);
  await Promise.all(paths.map((path) => keep(cache, path)));
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith(cachePrefix(base)) && name !== cacheName) await caches.delete(name);
  await self.clients.claim();
}

function fileFor({ url }: Request) {
  const { origin, pathname } = new URL(url);
  if (origin !== location.origin || !pathname.startsWith(base)) return undefined;
  const path = decodeURI(pathname.slice(base.length));
  return [path, `${path}index.html`, `${path}/index.html`].find((each) => ours.has(each));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  const paths = (event.data as string[]).flatMap((code) => languages[code] ?? []);
  event.waitUntil(keepAll(paths).catch(() => {})); // The next visit asks again.
});
self.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && fileFor(event.request);
  if (!path || (path.endsWith(".bin") && event.request.cache === "reload")) return;
  const kept = caches.match(base + path, { cacheName });
  event.respondWith(kept.then((answer) => answer ?? fetch(event.request)));
});
