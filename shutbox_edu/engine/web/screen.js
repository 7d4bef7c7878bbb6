// What every activity's script shares: redrawing, focus, keys, the top bar and the notices.

import { button, h, icon, linkButton, patch } from "./dom.js";
import { connect } from "./link.js";
import { tileKey } from "./picking.js";
import { saveFile } from "./saving.js";
import { sounds } from "./sounds.js";
import { reader } from "./speech.js";
import { guardTaps } from "./taps.js";

/**
 * An anywidget module from `draw(app)`, which returns h() nodes. `app` has:
 *   view: what Python drew.  ui: this page's own scratch state.  set(changes): changes `ui`, and redraws.
 *   send(name, fields, options): a press.  later(seconds, action): cancelled by the next view.
 *   trouble(): what is wrong with the link, if anything.  busy(): whether a press is unanswered.
 * Optional: `viewed(app, press)` runs on each new view, with the press that it answers, if any;
 * `key(app, event)` returns true if it used the key; `aloud` gives `app.voice` (see speech.js),
 * and `audible` gives `app.sounds` (see sounds.js).
 * A letter presses its `data-key` element. Enter, and lost focus, go to the `data-next` one.
 */
export function screen({ name, draw, viewed, key, aloud, audible = false }) {
  function render({ model, el }) {
    const root = document.createElement("div");
    let timer;
    const link = connect(model, (press) => (press === undefined ? redraw() : show(press)));
    const app = {
      ui: { picked: [] },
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
    };
    app.voice = aloud && reader(app, aloud);
    app.sounds = audible ? sounds(app) : null;

    function show(press) {
      clearTimeout(timer);
      app.view = model.get("view");
      if (!app.view.page) return;
      viewed?.(app, press);
      app.voice?.catchUp();
      if (press) app.sounds?.play();
      if (press && app.view.page.file) saveFile(app.view.page.file);
      redraw();
    }

    function redraw() {
      if (!app.view.page) return;
      const { paused, inView } = app.view.page;
      const focused = root.contains(document.activeElement);
      root.className = `sb-app sb-${name} ${fillsPage(app.view.page) ? "sb-served" : "sb-inline"}`;
      root.dataset.answered = app.view.page.answered;
      patch(root, [
        h("div.sb-screen", { inert: paused }, draw(app)),
        paused && pause(inView),
        h("div.sb-notices", { role: "alert" }, notice(app, link.trouble)),
      ]);
      if (paused) for (const open of root.querySelectorAll("dialog[open]")) open.close();
      if (focused && !root.contains(document.activeElement)) focusNext(app);
    }

    function onKey(event) {
      if (passToNotebook(root, event)) return;
      if (event.ctrlKey || event.metaKey || event.altKey || app.view.page.paused) return;
      if (root.contains(event.target)) event.stopPropagation();
      if (event.target.closest("dialog, input, select, textarea")) return;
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
    el.classList.add("sb-holder");
    el.append(root);
    const onPageKey = (event) => event.target === document.body && onKey(event);
    if (window.shutbox) document.addEventListener("keydown", onPageKey);
    show(null);
    window.shutbox?.ready();
    return () => {
      clearTimeout(timer);
      link.close();
      document.removeEventListener("keydown", onPageKey);
    };
  }
  return { render };
}

const fillsPage = ({ served }) => served && !window.shutbox?.amongOthers;

/** JupyterLab leaves our keys alone, so those that run and save cells are handed back to it. */
function passToNotebook(root, event) {
  const command = event.ctrlKey || event.metaKey;
  const wanted = event.key === "Enter" ? event.shiftKey || command : command && event.key === "s";
  const cell = wanted && root.closest(".jp-Notebook .jp-Cell");
  if (!cell) return false;
  event.preventDefault();
  event.stopPropagation();
  cell.focus({ preventScroll: true });
  cell.dispatchEvent(new KeyboardEvent("keydown", event));
  return true;
}

/** Put the focus where Enter goes on. */
export function focusNext({ root }) {
  (root.querySelector("[data-next]") ?? root).focus({ preventScroll: true });
}

function shortcut(app, event) {
  // Enter does the obvious next thing, unless it is on something that can be pressed itself.
  const own = "a, summary, button:not([aria-disabled], .sb-option[aria-pressed=true])";
  let target;
  if (event.key === "Enter" && !event.target.closest(own)) target = "[data-next]";
  else if (/^[a-z]$/i.test(event.key)) target = `[data-key="${event.key.toLowerCase()}"]`;
  else return tileKey(app, event);
  const pressed = app.root.querySelector(target);
  pressed?.click();
  return Boolean(pressed);
}

/** The top bar: the way home, a title, who is playing, then the activity's own buttons. */
export function bar({ view: { page } }, title, ...buttons) {
  const who = named({ badge: page.picture, label: keepingNumber(page.name) });
  const change = { href: `${page.home}join?change=1`, "aria-label": `${page.name}: change pupil` };
  return h(
    "div.sb-bar.sb-flex",
    fillsPage(page) && linkButton("Home", "home", page.home, { kind: "sb-quiet" }),
    h(fillsPage(page) ? "h1.sb-title" : "div.sb-title", title),
    page.inClass
      ? h("a.sb-who.sb-flex", change, who, icon("swap"))
      : page.name && h("span.sb-who.sb-flex", who),
    buttons,
  );
}

/** At the end of some work, for a child whose teacher collects it. */
export function handIn({ view: { page } }, kind) {
  return page.handsIn && linkButton("Hand in", "up", `${page.home}#hand-in`, { kind });
}

/** A long name is cut short, but not the number that tells two namesakes apart. */
function keepingNumber(label) {
  const [, name, number] = label.match(/^(.+)( \(\d+\))$/) ?? [];
  if (!number) return label;
  return h("span.sb-namesake", h("span.sb-clipped", name), h("span", number));
}

export function named({ badge, label }) {
  return [h("span.sb-badge", { "aria-hidden": "true" }, badge), h("bdi", label)];
}

function pause(inView) {
  const words = h(inView ? "h1" : "p", "Look at your teacher"); // It stands in for the top bar.
  return h(
    "div.sb-paused.sb-pile",
    { role: "status", class: inView && "sb-in-view" },
    icon("pause"),
    words,
  );
}

function notice({ view: { page }, ui, set }, trouble) {
  if (trouble === "moved") {
    const back = button("Carry on here", "play", () => window.shutbox.leave());
    return h("div.sb-notice.sb-flex", "This is open in too many tabs.", back);
  }
  if (trouble) {
    let words = "Reconnecting… Your work is safe.";
    if (!page.served)
      words = "Waiting for Python. If the kernel has restarted, run this cell again.";
    else if (window.shutbox.savesNothing) words = "Reconnecting…";
    return h("div.sb-notice.sb-flex", h("span.sb-spinner"), words);
  }
  const id = page.answered + page.refusal;
  if (!page.refusal || ui.dismissed === id) return null;
  const dismiss = () => set({ dismissed: id });
  return h("div.sb-notice.sb-flex.sb-refusal", page.refusal, button("OK", "check", dismiss));
}
