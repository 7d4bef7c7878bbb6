// What every activity's script shares: redrawing, focus, keys, the top bar and the notices.

import type { Surround } from "#views/engine/screen";
import { animal, company } from "./company.ts";
import { type Action, button, type Child, h, icon, linkButton, patch } from "./dom.ts";
import { saveFile } from "./files.ts";
import { type Hand, hand } from "./hand.ts";
import type { Model } from "./host.d.ts";
import { keyOf } from "./keys.ts";
import { languageButton, languageDialog, type Picked, secondLine } from "./languages.ts";
import { connect, type Link, type Press } from "./link.ts";
import { phrase, useLanguage } from "./phrases.ts";
import { tileKey } from "./picking.ts";
import { type Sounds, sounds } from "./sounds.ts";
import { type Aloud, reader, type Voice } from "./speech.ts";
import { applySupports } from "./supports.ts";
import { SWITCHED } from "./switches.ts";
import { guardTaps } from "./taps.ts";

/** The scratch state that every screen has. */
interface SharedUi {
  picked: number[];
  dismissed?: string;
  dataOf?: string | null;
  pickingLanguage?: boolean;
  wholeLine?: string;
}

/** All that a screen's script is given. `Ui` is its own scratch state, which starts empty. */
export interface App<View = unknown, Ui = unknown> {
  /** What Python drew. */
  view: View & { page: Surround };
  ui: SharedUi & Partial<Ui>;
  root: HTMLElement;
  /** Changes `ui`, and redraws. */
  set(changes: Partial<SharedUi> | Partial<SharedUi & Ui>): void;
  send: Link["send"];
  /** What is wrong with the link, if anything. */
  trouble(): string;
  /** Whether a press is unanswered. */
  busy(): boolean;
  /** It is cancelled by the next view. */
  later(seconds: number, action: Action): void;
  /** It shows what to do, if Python offers that. */
  hand: Pick<Hand, "button" | "showing">;
  voice?: Voice;
  sounds?: Sounds;
}

interface Script<View, Ui> {
  name: string;
  draw(app: App<View, Ui>): Child;
  /** Runs on each new view, with the press that it answers, if any. */
  viewed?(app: App<View, Ui>, press: Press | null): void;
  /** True if it used the key. */
  key?(app: App<View, Ui>, event: KeyboardEvent): boolean;
  /** Gives the app a `voice`. */
  aloud?: Aloud<App<View, Ui>>;
  /** Gives the app `sounds`. */
  audible?: boolean;
}

/**
 * An anywidget module. A letter presses its `data-key` element. Enter, and lost focus, go to the
 * `data-next` one.
 */
export function screen<View, Ui>({ name, draw, viewed, key, aloud, audible }: Script<View, Ui>) {
  function render({ model, el }: { model: Model<View>; el: HTMLElement }) {
    const root = document.createElement("div");
    let timer = 0;
    const link = connect(model, (press) => (press === undefined ? redraw() : show(press)));
    const app: App<View, Ui> = {
      view: model.get("view"),
      ui: Object.assign({} as Partial<Ui>, { picked: [] }),
      root,
      set(changes) {
        Object.assign(app.ui, changes);
        redraw();
      },
      send: link.send,
      trouble: () => link.trouble,
      busy: () => link.busy,
      later(seconds, action) {
        clearTimeout(timer);
        timer = setTimeout(() => (link.busy ? app.later(0.2, action) : action()), seconds * 1000);
      },
      hand: { button: (kind) => demonstrator.button(kind), showing: () => demonstrator.showing() },
    };
    const demonstrator = hand(app);
    app.voice = aloud && reader(app, aloud);
    app.sounds = audible ? sounds(app) : undefined;

    function show(press: Press | null) {
      clearTimeout(timer);
      app.view = model.get("view");
      if (!app.view.page) return;
      useLanguage(app.view.page.language);
      demonstrator.catchUp();
      viewed?.(app, press);
      app.voice?.catchUp();
      if (press) app.sounds?.play();
      if (press && app.view.page.file) saveFile(app.view.page.file);
      redraw();
    }

    function redraw() {
      if (!app.view.page) return;
      const { paused, language, picker, supports } = app.view.page;
      useLanguage(language);
      const written = { lang: language.code, dir: language.direction };
      Object.assign(root, written);
      if (picker && fillsPage(app.view.page)) Object.assign(document.documentElement, written);
      const focused = root.contains(document.activeElement);
      root.className = `sb-app sb-${name} ${fillsPage(app.view.page) ? "sb-served" : "sb-inline"}`;
      root.dataset.answered = app.view.page.answered;
      applySupports(root, supports);
      patch(root, [
        h("div.sb-screen", { inert: paused }, draw(app), languages(app)),
        paused && pause(app.view.page),
        demonstrator.draw(),
        h("div.sb-notices.sb-centred", { role: "alert" }, notice(app, link.trouble)),
      ]);
      demonstrator.place();
      if (paused) for (const open of root.querySelectorAll("dialog")) open.close();
      if (focused && !root.contains(document.activeElement)) focusNext(app);
    }

    function onKey(event: KeyboardEvent) {
      if (passToNotebook(root, event)) return;
      if (event.ctrlKey || event.metaKey || event.altKey || app.view.page.paused) return;
      const target = event.target as Element;
      if (root.contains(target)) event.stopPropagation();
      if (target.closest("dialog, input, select, textarea")) return;
      if (event.repeat && event.key !== "Tab") event.preventDefault();
      else if (key?.(app, event) || shortcut(app, event)) event.preventDefault();
      wake();
    }

    function wake() {
      app.voice?.wake();
      app.sounds?.wake();
    }

    root.tabIndex = -1;
    root.dataset.lmSuppressShortcuts = "true"; // JupyterLab leaves our keys alone.
    root.addEventListener("keydown", onKey);
    guardTaps(root);
    root.addEventListener("click", (event) => event.isTrusted && wake());
    root.addEventListener(SWITCHED, wake);
    el.classList.add("sb-holder");
    el.append(root);
    const onPageKey = (event: KeyboardEvent) => event.target === document.body && onKey(event);
    if (window.shutbox) document.addEventListener("keydown", onPageKey);
    show(null);
    window.shutbox?.ready();
    return () => {
      clearTimeout(timer);
      link.close();
      demonstrator.close();
      applySupports(root);
      document.removeEventListener("keydown", onPageKey);
    };
  }
  return { render };
}

const fillsPage = ({ served }: Surround) => served && !window.shutbox?.amongOthers;

/** JupyterLab leaves our keys alone, so those that run and save cells are handed back to it. */
function passToNotebook(root: HTMLElement, event: KeyboardEvent) {
  const command = event.ctrlKey || event.metaKey;
  const wanted = event.key === "Enter" ? event.shiftKey || command : command && event.key === "s";
  const cell = wanted && root.closest<HTMLElement>(".jp-Notebook .jp-Cell");
  if (!cell) return false;
  event.preventDefault();
  event.stopPropagation();
  cell.focus({ preventScroll: true });
  cell.dispatchEvent(new KeyboardEvent("keydown", event));
  return true;
}

/** Put the focus where Enter goes on. */
export function focusNext({ root }: Pick<App, "root">) {
  (root.querySelector<HTMLElement>("[data-next]") ?? root).focus({ preventScroll: true });
}

function shortcut(app: App, event: KeyboardEvent) {
  // Enter does the obvious next thing, unless it is on something that can be pressed itself.
  const own = "a, summary, button:not([aria-disabled], .sb-option[aria-pressed=true])";
  let target: string;
  if (event.key === "Enter" && !(event.target as Element).closest(own)) target = "[data-next]";
  else if (/^[a-z]$/i.test(keyOf(event))) target = `[data-key="${keyOf(event).toLowerCase()}"]`;
  else return tileKey(app, event);
  const pressed = app.root.querySelector<HTMLElement>(target);
  pressed?.click();
  return Boolean(pressed);
}

/** The top bar: the way home, a title, who is playing, then the activity's own buttons. */
export function bar(app: App, title: Child, ...buttons: Child[]) {
  const { page } = app.view;
  return h(
    "div.sb-bar.sb-flex",
    fillsPage(page) && linkButton(phrase("Home"), "home", page.home, { kind: "sb-quiet" }),
    h(fillsPage(page) ? "h1.sb-title" : "div.sb-title", title),
    page.company.length > 0 ? company(page) : page.name && alone(page),
    buttons,
    openLanguages(app),
  );
}

export const openLanguages = ({ view, set }: App) =>
  view.page.picker && languageButton(() => set({ pickingLanguage: true }));

function languages({ view: { page }, ui, set, send }: App) {
  const close = () => set({ pickingLanguage: false });
  const pick = (picked: Picked) => {
    send("language", picked, { queued: true });
    close();
  };
  return [
    page.secondLine && secondLine(page.secondLine, ui.wholeLine, (wholeLine) => set({ wholeLine })),
    ui.pickingLanguage && page.picker && languageDialog(page.picker, pick, close),
  ];
}

function alone(page: Surround) {
  const who = named({ badge: page.picture, label: keepingNumber(page.name) });
  const change = {
    href: `${page.home}join?change=1`,
    "aria-label": phrase("{name}: change pupil", { name: page.name }),
  };
  return page.inClass
    ? h("a.sb-who.sb-flex", change, who, icon("swap"))
    : h("span.sb-who.sb-flex", who);
}

/** At the end of some work, for a child whose teacher collects it. */
export function handIn({ view: { page } }: App, kind?: string) {
  return page.handsIn && linkButton(phrase("Hand in"), "up", `${page.home}#hand-in`, { kind });
}

/** A long name is cut short, but not the number that tells two namesakes apart. */
function keepingNumber(label: string) {
  const [, name, number] = label.match(/^(.+)( \(\d+\))$/) ?? [];
  if (!number) return label;
  return h("span.sb-namesake.sb-centred", h("span.sb-clipped", name), h("span", number));
}

export function named({ badge, label }: { badge: string; label: Child }, tag = "bdi") {
  return [animal(badge), h(tag, label)];
}

function pause({ inView, secondLine: second }: Surround) {
  // In view, it stands in for the top bar.
  const words = h(inView ? "h1" : "p", phrase("Look at your teacher"));
  return h(
    "div.sb-paused.sb-pile",
    { role: "status", class: inView && "sb-in-view" },
    icon("pause"),
    words,
    !inView && second && h("p", { lang: second.code }, second.words),
  );
}

function notice({ view: { page }, ui, set }: App, trouble: string) {
  if (trouble === "moved") {
    const back = button(phrase("Carry on here"), "play", () => window.shutbox.leave());
    return h("div.sb-notice.sb-flex", phrase("This is open in too many tabs."), back);
  }
  if (trouble) {
    let words = phrase("Reconnecting… Your work is safe.");
    if (!page.served)
      words = phrase("Waiting for Python. If the kernel has restarted, run this cell again.");
    else if (window.shutbox.savesNothing) words = phrase("Reconnecting…");
    return h("div.sb-notice.sb-flex", h("span.sb-spinner"), words);
  }
  const id = page.answered + page.refusal;
  if (!page.refusal || ui.dismissed === id) return null;
  const dismiss = () => set({ dismissed: id });
  return h(
    "div.sb-notice.sb-flex.sb-refusal",
    page.refusal,
    button(phrase("OK"), "check", dismiss),
  );
}
