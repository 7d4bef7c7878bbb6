// A box to write in. What is typed goes to Python as a draft whenever the typing stops.

import { button, h, pressable } from "#engine/dom.js";
import { focusNext } from "#engine/screen.js";
import { keepUnsent, unsent } from "../../web/drafts.js";
import "./writing.css";

const REST = 2; // Seconds without a key.
const NEARLY_FULL = 40; // Letters left.

export default function writing(app, { draft, saved, starters, longest }) {
  const { view, root, send } = app;
  if (unsent(app) === draft && !app.busy()) keepUnsent(app, undefined);
  const text = unsent(app) ?? draft;
  const changed = text !== draft;
  const maySave = Boolean(text.trim()) && (changed || !saved);
  const area = () => root.querySelector(".sb-writing textarea");

  function type(typed) {
    // Python cannot keep half of an emoji.
    keepUnsent(app, typed.slice(0, longest).replace(/\p{Cs}/gu, "?"));
    app.set({});
  }

  function sendDraft() {
    const here = app.view.sheet === view.sheet && !app.view.page.paused;
    if (here && unsent(app) !== undefined)
      send("step", { action: "draft", text: unsent(app) }, { unasked: true });
  }

  function start(words) {
    type(`${text.trimEnd()} ${words} `.trimStart());
    area().focus();
    area().setSelectionRange(longest, longest);
  }

  function save() {
    if (maySave) send("step", { action: "save", text }, { queued: true });
  }

  // Enter also puts away an on-screen keyboard, which hides the buttons.
  function onkeydown(event) {
    const plain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing);
    if (event.key !== "Enter" || !plain) return;
    event.preventDefault();
    save();
    if (maySave) root.querySelector(".sb-writing .sb-save").focus({ preventScroll: true });
    else focusNext(app);
  }

  if (changed && !view.page.refusal) app.later(REST, sendDraft);
  const starter = (words) => {
    const fits = text.length + words.length + 2 <= longest;
    return h(
      "button.sb-starter",
      pressable(fits, () => start(words)),
      `${words}…`,
    );
  };
  const box = h("textarea", {
    value: text,
    oninput: (event) => type(event.target.value),
    onblur: sendDraft,
    onkeydown,
    maxlength: longest,
    dir: "auto",
    "aria-label": "Your reason",
    "aria-description": `Up to ${longest} letters. Enter saves it.`,
    placeholder: "Write your reason here",
    enterkeyhint: "done",
    autocomplete: "off",
    spellcheck: "false", // Some browsers check spelling by sending the words away.
    "data-next": !view.done,
    onclick: (event) => event.target.focus(),
  });
  const aloud = () => send("step", { action: "aloud" });
  return h(
    "div.sb-writing",
    starters.length > 0 &&
      h("div.sb-starters", { role: "group", "aria-label": "Ways to start" }, starters.map(starter)),
    box,
    h(
      "div.sb-writing-foot.sb-flex",
      room(longest - text.length, longest),
      button("Save", "check", save, { kind: `sb-save${maySave ? " sb-go" : ""}`, off: !maySave }),
      button("Say it instead", "speak", aloud, { kind: "sb-quiet", off: view.done }),
    ),
  );
}

/** Always in sight. A screen reader is told only as the end comes near, and at the end. */
function room(left, longest) {
  const near = left <= NEARLY_FULL;
  const warning = left > 0 ? "The box is nearly full." : "The box is full.";
  return h(
    "p.sb-room",
    { class: near && "sb-nearly-full" },
    h("span", left > 0 ? `${longest - left} of ${longest} letters` : "The box is full"),
    h("span.sb-unseen", { role: "status" }, near && warning),
  );
}
