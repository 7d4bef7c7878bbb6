// The bar over a notebook, in place of Jupyter's menus: the few things that a pupil needs.

import { type Action, button, h, icon, linkButton, patch } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { named } from "#engine/screen.ts";
import type { Visitor } from "#views/hosts/lite/pages";
import type { Call } from "#views/hosts/server/pages/python/classwork";
import { leave } from "./saving.ts";
import { absolute, root, told } from "./told.ts";

const state = {
  command: null as ((name: string) => Promise<unknown>) | null,
  download: () => {},
  leaveAnyway: null as (() => void) | null, // Though a save was refused.
  share: 0, // Of Python, that has been downloaded.
  ready: false,
  failed: false,
  tooOld: false,
  running: false,
  saving: "" as "" | "soon" | "done" | "refused",
  offline: false,
  otherCopy: false,
  pause: "" as Call["pause"],
  brought: 0,
  caughtUp: 0, // With that call.
};

export function show(changes: Partial<typeof state>) {
  Object.assign(state, changes);
  const bar = document.querySelector(".sb-notebook-bar") as HTMLElement;
  bar.dataset.ready = String(state.ready);
  document.querySelector("#main, main")?.toggleAttribute("inert", Boolean(state.pause));
  const { visitor } = told;
  patch(bar, [
    h(
      "div.sb-bar.sb-flex",
      { inert: Boolean(state.pause) },
      told.app ? back() : home("sb-quiet"),
      told.app === "notebooks" ? tools() : h("h1.sb-title", phrase("Python notebooks")),
      told.app ? h("p.sb-status", { role: "status" }, status()) : files(),
      visitor?.label && who(visitor),
    ),
    state.failed && notice(phrase("Python did not arrive. Check the Wi-Fi."), tryAgain()),
    state.tooOld &&
      notice(
        phrase("This browser is too old for notebooks. The lessons still work from the home page."),
        home(),
      ),
    state.otherCopy &&
      notice(
        phrase("This was also changed on another device. Both copies are in your notebooks."),
        button(phrase("OK"), "check", () => show({ otherCopy: false })),
      ),
    isBehind() &&
      notice(
        phrase("Your class is further down this notebook."),
        button(phrase("Catch up"), "skip", catchUp),
      ),
    state.leaveAnyway &&
      state.saving === "refused" &&
      notice(
        phrase("Your last changes are not saved. Download this notebook before you leave."),
        button(phrase("Download"), "down", state.download),
        button(phrase("Leave"), "back", state.leaveAnyway),
      ),
    state.pause && pause(),
  ]);
}

const home = (kind = "") =>
  linkButton(phrase("Home"), "home", absolute(`${root}..`).href, { kind });
const tryAgain = () => button(phrase("Try again"), "again", () => leave());
const notice = (words: string, ...answers: ReturnType<typeof button>[]) =>
  h("div.sb-notice.sb-flex", { role: "alert", key: words }, words, answers);

/** A step scrolls itself into view when the class is brought to it, but only if it has been run. */
const calledStep = () => document.querySelector("[data-called]");
const isBehind = () =>
  state.ready && state.brought > 0 && state.brought !== state.caughtUp && !calledStep();

async function catchUp() {
  show({ caughtUp: state.brought });
  await state.command?.("notebook:run-all-cells");
  setTimeout(() => calledStep()?.scrollIntoView(), 500); // Once the steps above have their sizes.
}

function who(visitor: Visitor) {
  if (!visitor.in_class) return h("span.sb-who.sb-flex", named(visitor));
  const props = { type: "button", onclick: () => leave(`${visitor.home}join?change=1`) };
  return h("button.sb-who.sb-flex", props, named(visitor));
}

function back() {
  return button(phrase("Notebooks"), "back", () => leave(root), { kind: "sb-quiet sb-terse" });
}

function files() {
  const terse = { kind: "sb-terse" };
  return [
    told.visitor && linkButton(phrase("New notebook"), "plus", `${root}new`, terse),
    linkButton(phrase("My files"), "book", `${root}tree/index.html`, terse),
  ];
}

function tools() {
  const { command, running } = state;
  const tool = (label: string, iconName: string, action: Action, kind = "sb-terse", off = false) =>
    button(label, iconName, action, {
      kind,
      title: label,
      off: off || !command,
      onmousedown: (event: Event) => event.preventDefault(), // The cursor stays in its cell.
    });
  const does = (name: string) => () => command?.(name);
  return h(
    "div.sb-tools.sb-flex",
    { role: "toolbar", "aria-label": phrase("Notebook") },
    tool(phrase("Run"), "play", does("notebook:run-cell-and-select-next"), "sb-go"),
    tool(phrase("Stop"), "hand", does("notebook:interrupt-kernel"), "sb-terse", !running),
    tool(phrase("Run all"), "skip", does("notebook:run-all-cells")),
    tool(phrase("New cell"), "plus", does("notebook:insert-cell-below")),
    tool(phrase("Restart"), "again", () => leave()),
    tool(phrase("Download"), "down", state.download, "sb-terse sb-spare"),
  );
}

function status() {
  const { share, ready, saving, offline } = state;
  if (offline) return h("b.sb-problem", phrase("Not saved yet. Reconnecting…"));
  if (saving === "refused") return h("b.sb-problem", phrase("Not saved"));
  if (told.app === "notebooks" && !ready && !state.tooOld && !state.failed) {
    const percent = Math.floor(100 * share);
    const words =
      share > 0 && share < 1
        ? phrase("Getting Python: {percent}%", { percent })
        : phrase("Starting Python…");
    return [words, h("span.sb-spinner")];
  }
  if (saving === "soon") return phrase("Saving…");
  if (!saving) return "";
  return [icon("check"), told.visitor?.in_class ? phrase("Handed in") : phrase("Saved")];
}

function pause() {
  const props = { role: "status", class: state.pause === "in view" && "sb-in-view" };
  return h("div.sb-paused.sb-pile", props, icon("pause"), h("p", phrase("Look at your teacher")));
}
