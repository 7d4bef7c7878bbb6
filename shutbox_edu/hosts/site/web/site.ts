// The site's one page. Going from address to address changes the screen, and Python carries on.

import { patch } from "#engine/dom.ts";
import type { Model } from "#engine/host.d.ts";
import { useLanguage } from "#engine/phrases.ts";
import { guardTaps } from "#engine/taps.ts";
import type { SiteHomeView } from "#views/hosts/site/browser/home";
import { site, wordsIn } from "./build-info.ts";
import { thisDevice } from "./device.ts";
import { homeScreen } from "./home.ts";
import type { Reply, Shown } from "./messages.ts";
import { startPython } from "./python.ts";
import { failure, waiting, warning } from "./waiting.ts";
import { modelOf } from "./widget-model.ts";
import "./site.css";

interface Screen {
  render(given: { model: Model; el: HTMLElement }): () => void;
}

/** The address on show, with its screen once that has come, or its failure. */
interface Page {
  address: string;
  model?: ReturnType<typeof modelOf>;
  close?(): void;
  failure?: string;
}

const { base, styles } = site;
const main = document.getElementById("sb-page") as HTMLElement;
const [cover, notices] = [0, 1].map(() => main.appendChild(document.createElement("div")));
const ownStyles = document.head.appendChild(document.createElement("style"));
const modules: Record<string, Promise<{ default: Screen }>> = {};
const device = thisDevice(changed);
const python = startPython(changed);
const home = homeScreen({ python, device, go });
let page: Page;
let warned = false;
let speaking = site.view.page.language.code;
const manifest = document.head.appendChild(document.createElement("link"));

function useWords() {
  const { language } = site.view.page;
  useLanguage(language);
  Object.assign(document.documentElement, { lang: language.code, dir: language.direction });
  Object.assign(manifest, { rel: "manifest", href: base + site.manifest });
}

/** What is round a screen follows it into another language. */
async function follow({ page: { language, picker } }: Shown) {
  device.keepLanguages(language.code, picker?.beside ?? "");
  if (language.code === speaking) return;
  speaking = language.code;
  const words = await wordsIn(language.code);
  if (language.code !== speaking) return; // It has changed again meanwhile.
  Object.assign(site, words);
  useWords();
  document.title = site.titles[page.address];
  changed();
}

/** The page that a URL stands for, or null if it is none of ours. */
function addressOf({ origin, pathname }: Pick<URL, "origin" | "pathname">) {
  const path = `${pathname.replace(/\/(index\.html)?$/, "")}/`;
  if (origin !== location.origin || !path.startsWith(base)) return null;
  const address = decodeURI(path.slice(base.length, -1));
  return Object.hasOwn(site.titles, address) ? address : null;
}

function go(link: string) {
  const url = new URL(link, location.href);
  const address = addressOf(url);
  history.pushState(null, "", base + (address && `${address}/`) + url.hash);
  if (device.outdated) location.reload();
  else show();
}

/** A partner joins or leaves. The server has a page for this, and the site needs none. */
function share({ pathname, searchParams: asked }: URL) {
  const everyone = new Set([device.who, ...device.partners, ...asked.getAll("pupil")]);
  const [first, ...partners] = [...everyone].filter((id) => id !== asked.get("leave"));
  device.choose(first ?? device.who, partners);
  go(pathname.replace(/partner$/, ""));
}

async function show() {
  const [address, fragment] = [addressOf(location) ?? "", location.hash.slice(1)];
  const card = fragment.includes("=") ? fragment : "";
  page?.close?.();
  page = { address };
  const mine = page;
  document.title = site.titles[address];
  scrollTo(0, 0);
  const { who, partners, hasKept } = device;
  const opening = python.ask({ open: address, who, partners, card, hasKept });
  if (!address) mount(home, device.home, "");
  changed();

  const reply = await opening;
  if (page !== mine) return;
  if (reply.failure) return fail(reply.failure);
  // A reload or a bookmark must not go back to this child, or hand in again.
  if (card || fragment === "hand-in") history.replaceState(null, "", location.pathname);
  if (reply.view) follow(reply.view);
  if (reply.askFirst) {
    homeShown(reply.home as Shown);
    home.thenOpen(`${base}${address}`);
    history.replaceState(null, "", base);
    return show();
  }
  if (!address) {
    page.model?.take(reply);
    if (fragment === "hand-in") home.handIn();
    return;
  }
  const opened = reply as Required<Reply>;
  homeShown(opened.home);
  modules[opened.name] ??= import(
    URL.createObjectURL(new Blob([opened.script], { type: "text/javascript" }))
  );
  const screen = (await modules[opened.name]).default;
  if (page === mine) mount(screen, opened.view, opened.styles);
}

function mount(screen: Screen, view: Shown, css: string) {
  const shown = (next: Shown) => {
    if (!page.address) homeShown(next);
    follow(next);
    if (next.page.answered && python.keeps) device.keep();
  };
  const model = modelOf(view, python, { shown, failed: fail });
  const el = main.insertBefore(document.createElement("div"), notices);
  ownStyles.textContent = css;
  const stop = screen.render({ model, el });
  page.model = model;
  page.close = () => {
    model.close();
    stop();
    el.remove();
    ownStyles.textContent = "";
    window.speechSynthesis?.cancel();
  };
  (el.firstChild as HTMLElement).focus({ preventScroll: true });
  changed();
}

function homeShown(shown: Shown) {
  const view = shown as Shown<SiteHomeView>;
  device.keepHome(view);
  if (!python.busy) device.choose(view.who); // Otherwise a later choice may be on its way.
}

function fail(words: string) {
  page.close?.();
  page = { address: page.address, failure: words };
  changed();
}

function changed() {
  if (!page) return;
  if (python.stage !== "arriving") device.prepareOffline();
  if (python.failure && page.failure !== python.failure) return fail(python.failure);
  const way = page.address && !python.failure && base;
  patch(cover, [page.failure ? failure(page.failure, way) : !page.model && waiting(python)]);
  const dismiss = () => {
    warned = true;
    changed();
  };
  patch(notices, [!python.keeps && !warned && page.address && warning(dismiss)]);
  if (!page.address && page.model) home.redraw();
  main.dataset.settled = String(python.settled);
}

window.shutbox = {
  go: (link) => void setTimeout(go, 0, link), // The screen that asks is still drawing.
  ready() {},
  kernelState: async () => "unreachable",
} as Host;

useWords();
guardTaps(main);
addEventListener("popstate", show);
addEventListener("click", (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>(
    "a[href]:not([target], [download])",
  );
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  const sharing = link?.origin === location.origin && link.pathname.endsWith("/partner");
  if (!link || !plain || event.defaultPrevented || !(sharing || addressOf(link) !== null)) return;
  event.preventDefault();
  if (sharing) share(new URL(link.href));
  else go(link.href);
});
if (styles.sheet) show();
else styles.addEventListener("load", show);
