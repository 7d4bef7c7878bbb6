// A quiz, set out as a lesson is. Python says what may be shown, and marks the answers.

import { button, h, icon } from "#engine/dom.ts";
import { field, input, submits } from "#engine/forms.ts";
import type { Press } from "#engine/link.ts";
import { phrase } from "#engine/phrases.ts";
import { bar, screen } from "#engine/screen.ts";
import type { Aloud } from "#engine/speech.ts";
import { restartDialog } from "../../web/restart.ts";
import { isBare, spokenChoices, stage } from "../../web/stage.ts";
import { go, type Quiz } from "./app.ts";
import { onTheFelt, wholeQuizButtons } from "./whole-quiz.ts";
import "../../web/lesson.css";
import "./quiz.css";

const PAUSE = 1; // Seconds after the last key, when what is typed is kept.

const aloud: Aloud<Quiz> = {
  on: ({ ui }) => Boolean(ui.reading),
  turn: ({ set }, reading) => set({ reading }),
  words: ({ view }) => [view.words, spokenChoices(view), view.say?.words].filter(Boolean).join(" "),
};

function viewed({ view, ui, root }: Quiz, press: Press | null) {
  if (ui.sheet === view.sheet) return;
  const text = view.quiz.typing?.text ?? "";
  const arrived = press || "sheet" in ui;
  Object.assign(ui, { sheet: view.sheet, typed: text, kept: text });
  if (!arrived) return;
  // A new question is read from its top, by eye or by screen reader.
  queueMicrotask(() => {
    const words = root.querySelector<HTMLElement>(".sb-words");
    // On a tablet, the box would bring up a keyboard over the question.
    const box = matchMedia("(pointer: fine)").matches && view.quiz.typing?.open;
    (box ? root.querySelector("input") : words)?.focus({ preventScroll: true });
    for (const part of [root, words]) part?.scrollIntoView({ block: "nearest" });
  });
}

/** So that a release, a pause or a call to another page loses nothing. */
function keepTyping({ view, ui, send, later }: Quiz) {
  if (!view.quiz.typing?.open || ui.typed === ui.kept || view.page.paused) return;
  later(PAUSE, () => {
    ui.kept = ui.typed;
    send("keep", { text: ui.typed }, { unasked: true });
  });
}

function draw(app: Quiz) {
  const { view } = app;
  keepTyping(app);
  const asking = view.quiz.screen === "question";
  const heading = { tabindex: -1, class: view.words.length > 90 && "sb-long" };
  const words = h("h2.sb-words", heading, view.words);
  const [over, under] = asking ? [null, answerBox(app)] : onTheFelt(app);
  return [
    bar(app, view.title, app.hand.button(), app.voice?.button("sb-quiet")),
    h(
      "div.sb-step.sb-column",
      { key: view.sheet, class: view.infants && "sb-infants" },
      asking && place(app),
      isBare(view) ? stage(app, [over, words], under) : [words, stage(app, [], under)],
      h("div.sb-teaching.sb-pile", reply(app)),
    ),
    h(
      "div.sb-onward.sb-flex",
      asking ? questionButtons(app) : h("div.sb-own.sb-flex", wholeQuizButtons(app)),
    ),
    restartDialog(app, phrase("This clears your answers and your marks.")),
  ];
}

function place({ view: { at, steps, quiz, infants } }: Quiz) {
  const pip = (state: string, n: number) =>
    h("i", { class: n === at ? "sb-now" : !/blank|skipped|reached/.test(state) && "sb-past" });
  return h(
    "div.sb-place.sb-flow",
    h("b", phrase("Question {number} of {count}", { number: at + 1, count: steps })),
    h("span.sb-pips", quiz.questions.map(pip)),
    !infants && h("b", quiz.worth),
  );
}

/** After a stop, the list comes before the next question. */
function onward({ view: { at, steps, quiz } }: Quiz) {
  return quiz.stops.includes(at + 1) && quiz.questions[at].match(/answered|blank/) ? steps : at + 1;
}

function answerBox(app: Quiz) {
  const { typing } = app.view.quiz;
  if (!typing) return null;
  const { note, open, text, label } = typing;
  const props = { maxlength: 40, readonly: !open, autocapitalize: "off", "data-next": open };
  const asked = { "aria-description": app.view.words, dir: "ltr" };
  const box = input(open ? (app.ui.typed ?? "") : text, (typed) => app.set({ typed }), {
    ...props,
    ...asked,
  });
  const named = note && open ? phrase("{label} ({note})", { label, note }) : label;
  const next = submits(() => go(app, onward(app)));
  return h("form.sb-entry", next, field(named, box, "answer"));
}

function reply({ view: { say } }: Quiz) {
  const sign = say?.tone && { right: "check", wrong: "close" }[say.tone];
  const looks = { class: say?.tone && `sb-${say.tone}` };
  const words = say && h("p.sb-tip", looks, sign && icon(sign), h("span", say.words));
  const room = say && say.words.length > 60 && "sb-lengthy";
  return h("div.sb-reply", { role: "status", "aria-atomic": "true", class: room }, words);
}

function questionButtons(app: Quiz) {
  const { at, steps, done, quiz } = app.view;
  const open = /answered|blank/.test(quiz.questions[at]);
  const skips = open && !(quiz.typing ? app.ui.typed?.trim() : done);
  const [label, sign] = skips ? [phrase("Skip"), "skip"] : [phrase("Next"), "next"];
  return [
    button(phrase("Back"), "back", () => go(app, at - 1), { kind: "sb-quiet sb-terse", off: !at }),
    h(
      "div.sb-own.sb-flex",
      button(phrase("See all"), "grid", () => go(app, steps)),
    ),
    button(label, sign, () => go(app, onward(app)), {
      key: "onward",
      kind: `sb-next${skips ? "" : " sb-go"}`,
      "data-next": !skips,
    }),
  ];
}

// It takes a lesson's styles too.
export default screen({ name: "lesson sb-quiz", draw, viewed, aloud });
