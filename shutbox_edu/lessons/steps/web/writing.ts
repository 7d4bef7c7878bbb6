// A box to write in. What is typed goes to Python as a draft whenever the typing stops.

import { button, h, pressable, quietButton } from "#engine/dom.ts";
import type { Edit } from "#engine/forms.ts";
import { phrase } from "#engine/phrases.ts";
import { focusNext } from "#engine/screen.ts";
import type { WritingBox } from "#views/lessons/steps/writing";
import type { Lesson } from "../../web/app.ts";
import { keepUnsent, unsent } from "../../web/drafts.ts";
import "./writing.css";

const REST = 2; // Seconds without a key.
const NEARLY_FULL = 40; // Letters left.

/** What is in the box, and the press that saves it, if there is anything new to save. */
function written(app: Lesson, { draft, saved }: WritingBox) {
  const text = unsent(app) ?? draft;
  const changed = text !== draft;
  const save = () => app.send("step", { action: "save", text }, { queued: true });
  return { text, changed, save: text.trim() && (changed || !saved) ? save : null };
}

export function buttons(app: Lesson, block: WritingBox) {
  const { save } = written(app, block);
  return button(phrase("Save"), "check", save, {
    kind: save ? "sb-save sb-go" : "sb-save",
    off: !save,
  });
}

export default function writing(app: Lesson, block: WritingBox) {
  const { view, root, send } = app;
  const { draft, starters, labels, longest } = block;
  if (unsent(app) === draft && !app.busy()) keepUnsent(app, undefined);
  const { text, changed, save } = written(app, block);

  function type(typed: string) {
    keepUnsent(app, typed.slice(0, longest).replace(/\p{Cs}/gu, "?")); // Never half of an emoji.
    app.set({});
  }

  function sendDraft() {
    const here = app.view.sheet === view.sheet && !app.view.page.paused;
    if (here && unsent(app) !== undefined)
      send("step", { action: "draft", text: unsent(app) }, { unasked: true });
  }

  function start(words: string) {
    type(`${text.trimEnd()} ${words} `.trimStart());
    const area = root.querySelector<HTMLTextAreaElement>(".sb-writing textarea");
    area?.focus();
    area?.setSelectionRange(longest, longest);
  }

  // Enter also puts away an on-screen keyboard, which hides the buttons.
  function onkeydown(event: KeyboardEvent) {
    const plain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing);
    if (event.key !== "Enter" || !plain) return;
    event.preventDefault();
    if (!save) return focusNext(app);
    save();
    root.querySelector<HTMLElement>(".sb-save")?.focus({ preventScroll: true });
  }

  if (changed && !view.page.refusal) app.later(REST, sendDraft);
  const starter = (words: string, n: number) => {
    const fits = text.length + words.length + 2 <= longest;
    const props = pressable(fits, () => start(words));
    return h("button.sb-starter", props, labels[n]);
  };
  const box = h("textarea", {
    value: text,
    oninput: (event: Edit) => type(event.target.value),
    onblur: sendDraft,
    onkeydown,
    onclick: (event: Edit) => event.target.focus(), // Enter elsewhere on the page clicks it.
    maxlength: longest,
    dir: "auto",
    "aria-label": phrase("Your reason"),
    "aria-description": phrase("Up to {longest} letters. Enter saves it.", { longest }),
    placeholder: phrase("Write your reason here"),
    enterkeyhint: "done",
    autocomplete: "off",
    spellcheck: "false", // Some browsers check spelling by sending the words away.
    "data-next": !view.done,
  });
  const aloud = () => send("step", { action: "aloud" });
  return h(
    "div.sb-writing.sb-column",
    { "data-changed": changed },
    starters.length > 0 &&
      h(
        "div.sb-starters",
        { role: "group", "aria-label": phrase("Ways to start") },
        starters.map(starter),
      ),
    box,
    h(
      "div.sb-writing-foot.sb-flex",
      room(text.length, longest),
      quietButton(phrase("Say it instead"), "speak", aloud, { off: view.done }),
    ),
  );
}

/** A screen reader is told only as the end comes near, and at the end. */
function room(used: number, longest: number) {
  const near = longest - used <= NEARLY_FULL;
  const warning = used < longest ? phrase("The box is nearly full.") : phrase("The box is full.");
  // Translators: how much has been written. Here and in "Up to {longest} letters", longest is 300.
  const soFar = phrase("{used} of {longest} letters", { used, longest });
  return h(
    "p.sb-room",
    { class: near && "sb-nearly-full" },
    h("span", used < longest ? soFar : phrase("The box is full")),
    h("span.sb-unseen", { role: "status" }, near && warning),
  );
}
