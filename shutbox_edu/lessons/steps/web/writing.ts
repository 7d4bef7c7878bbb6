// A box to write in. What is typed goes to Python as a draft whenever the typing stops.

import { button, h, pressable, quietButton } from "#engine/dom.ts";
import { focusNext } from "#engine/screen.ts";
import { keepUnsent, unsent } from "../../web/drafts.ts";
import "./writing.css";

const REST = 2; // Seconds without a key.
const NEARLY_FULL = 40; // Letters left.

/** What is in the box, and the press that saves it, if there is anything new to save. */
function written(app, { draft, saved }) {
  const text = unsent(app) ?? draft;
  const changed = text !== draft;
  const save = () => app.send("step", { action: "save", text }, { queued: true });
  return { text, changed, save: text.trim() && (changed || !saved) ? save : null };
}

export function buttons(app, block) {
  const { save } = written(app, block);
  return button("Save", "check", save, { kind: save ? "sb-save sb-go" : "sb-save", off: !save });
}

export default function writing(app, block) {
  const { view, root, send } = app;
  const { draft, starters, labels, longest } = block;
  if (unsent(app) === draft && !app.busy()) keepUnsent(app, undefined);
  const { text, changed, save } = written(app, block);

  function type(typed) {
    keepUnsent(app, typed.slice(0, longest).replace(/\p{Cs}/gu, "?")); // Never half of an emoji.
    app.set({});
  }

  function sendDraft() {
    const here = app.view.sheet === view.sheet && !app.view.page.paused;
    if (here && unsent(app) !== undefined)
      send("step", { action: "draft", text: unsent(app) }, { unasked: true });
  }

  function start(words) {
    type(`${text.trimEnd()} ${words} `.trimStart());
    const area = root.querySelector(".sb-writing textarea");
    area.focus();
    area.setSelectionRange(longest, longest);
  }

  // Enter also puts away an on-screen keyboard, which hides the buttons.
  function onkeydown(event) {
    const plain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing);
    if (event.key !== "Enter" || !plain) return;
    event.preventDefault();
    if (!save) return focusNext(app);
    save();
    root.querySelector(".sb-save").focus({ preventScroll: true });
  }

  if (changed && !view.page.refusal) app.later(REST, sendDraft);
  const starter = (words, n) => {
    const fits = text.length + words.length + 2 <= longest;
    const props = pressable(fits, () => start(words));
    return h("button.sb-starter", props, labels[n]);
  };
  const box = h("textarea", {
    value: text,
    oninput: (event) => type(event.target.value),
    onblur: sendDraft,
    onkeydown,
    onclick: (event) => event.target.focus(), // Enter elsewhere on the page clicks it.
    maxlength: longest,
    dir: "auto",
    "aria-label": "Your reason",
    "aria-description": `Up to ${longest} letters. Enter saves it.`,
    placeholder: "Write your reason here",
    enterkeyhint: "done",
    autocomplete: "off",
    spellcheck: "false", // Some browsers check spelling by sending the words away.
    "data-next": !view.done,
  });
  const aloud = () => send("step", { action: "aloud" });
  return h(
    "div.sb-writing",
    { "data-changed": changed },
    starters.length > 0 &&
      h("div.sb-starters", { role: "group", "aria-label": "Ways to start" }, starters.map(starter)),
    box,
    h(
      "div.sb-writing-foot.sb-flex",
      room(text.length, longest),
      quietButton("Say it instead", "speak", aloud, { off: view.done }),
    ),
  );
}

/** A screen reader is told only as the end comes near, and at the end. */
function room(used, longest) {
  const near = longest - used <= NEARLY_FULL;
  const warning = used < longest ? "The box is nearly full." : "The box is full.";
  return h(
    "p.sb-room",
    { class: near && "sb-nearly-full" },
    h("span", used < longest ? `${used} of ${longest} letters` : "The box is full"),
    h("span.sb-unseen", { role: "status" }, near && warning),
  );
}
