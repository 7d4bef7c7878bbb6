// A lesson: one step's words, blocks and buttons. Python says what they are, and marks answers.

import { button, type Child, h, icon, linkButton, range } from "#engine/dom.ts";
import { dataButton } from "#engine/files.ts";
import type { Press } from "#engine/link.ts";
import { numerals, phrase } from "#engine/phrases.ts";
import { bar, handIn, screen } from "#engine/screen.ts";
import type { Aloud } from "#engine/speech.ts";
import { confetti } from "#engine/toy.ts";
import type { Button } from "#views/lessons/stage";
import type { Lesson, View } from "./app.ts";
import { keepDraft, openDraft } from "./drafts.ts";
import { closedSign, detour, paceOf, pipLooks, waiting } from "./pace.ts";
import { askToRestart, restartDialog } from "./restart.ts";
import { blockButtons, isBare, spokenChoices, stage } from "./stage.ts";
import "./lesson.css";

const aloud: Aloud<Lesson> = {
  on: ({ ui }) => Boolean(ui.reading),
  turn: ({ set }, reading) => set({ reading }),
  words({ view }) {
    const parts = [view.words, view.who, spokenChoices(view), view.ask, view.say?.words];
    return [...parts, paceOf(view).words].filter(Boolean).join(" ");
  },
  news: ({ ui }) => ui.news ?? "",
};

function viewed(app: Lesson, press: Press | null) {
  const { view, ui, root } = app;
  const moved = ui.sheet !== view.sheet;
  const brought = moved && "sheet" in ui;
  const retitled = ui.words !== view.words;
  Object.assign(ui, { sheet: view.sheet, words: view.words });
  openDraft(app, press);
  ui.news ??= aloud.words(app);
  const { called } = view;
  if (called && called !== (ui.called ?? called)) root.scrollIntoView();
  ui.called = called;
  root.toggleAttribute("data-called", called > 0);
  // In a notebook the whole lesson follows the steps above it, and must not pull the page down.
  if (!press && !(brought && view.page.served)) return;
  ui.presses = (ui.presses ?? 0) + 1;
  ui.news =
    moved || retitled ? aloud.words(app) : [view.say?.words, paceOf(view).words].join(" ").trim();
  app.voice?.catchUp({ again: true });
  // A new step is read from its top, by eye or by screen reader.
  if (!moved) return;
  queueMicrotask(() => {
    const words = root.querySelector<HTMLElement>(".sb-words");
    words?.focus({ preventScroll: true });
    for (const part of [root, words]) part?.scrollIntoView({ block: "nearest" });
  });
}

const isFinished = (view: View) => view.at === view.steps && !paceOf(view).closed;

/** The step without the bar and the buttons. The dashboard draws a pupil's work with it too. */
export function sheet(app: Lesson) {
  const { view } = app;
  const finish = isFinished(view)
    ? h("div.sb-finish", h("span.sb-icon.sb-i-star"), confetti())
    : closedSign(app);
  const heading = { tabindex: -1, class: view.words.length > 90 && "sb-long" };
  const words = [
    h("h2.sb-words", heading, view.words),
    view.who && h("p.sb-sharers", { role: "status" }, icon("people"), view.who),
  ];
  return h(
    "div.sb-step.sb-column",
    { key: view.sheet, class: view.alone ? "sb-alone" : view.infants && "sb-infants" },
    place(view, view.alone ? startAgain(app) : detour(app)),
    isBare(view) ? stage(app, [finish, words]) : [words, stage(app)],
    h(
      "div.sb-teaching.sb-pile",
      view.recall && h("p.sb-recall", view.recall[0], " ", h("b", view.recall[1])),
      view.ask && h("p.sb-ask", icon("people"), h("span", view.ask)),
      reply(app),
    ),
  );
}

function draw(app: Lesson) {
  const { view } = app;
  keepDraft(app);
  const finished = isFinished(view);
  const step = sheet(app);
  if (view.alone) return [step, actions(app, false), restartDialog(app)];
  const top = bar(app, view.title, app.hand.button(), app.voice?.button("sb-quiet"));
  return [top, step, actions(app, finished), restartDialog(app)];
}

/** At the top, far from where a finger has just been pressing. */
function startAgain(app: Lesson) {
  const { view } = app;
  const worked = view.done && (view.playing || view.say) && !view.page.home;
  return (
    worked && button(phrase("Start again"), "again", () => askToRestart(app), { kind: "sb-quiet" })
  );
}

function place(view: View, extra: Child) {
  const { at, steps, phase, icon: sign, count, infants, alone } = view;
  const pip = (n: number) =>
    h("i", { class: n <= at ? "sb-past" : n === at + 1 && "sb-now", ...pipLooks(view, n - 1) });
  const where =
    at < steps
      ? phrase("Step {step} of {steps}", { step: at + 1, steps })
      : phrase("After the last step");
  return h(
    "div.sb-place.sb-flow",
    h("b", icon(sign), " ", phase),
    alone
      ? h("span.sb-pips")
      : h("span.sb-pips", { role: "img", "aria-label": where }, range(steps).map(pip)),
    extra,
    count && progress(count, infants),
  );
}

function progress([done, wanted]: number[], infants: boolean) {
  const counts = { done: numerals(done), wanted: numerals(wanted) };
  const said = phrase("{done} of {wanted}", counts);
  if (!infants || wanted > 10) return h("b.sb-count", said);
  const star = (n: number) => h("span", { class: n <= done && "sb-won" }, n <= done ? "★" : "☆");
  return h("span.sb-stars", { role: "img", "aria-label": said }, range(wanted).map(star));
}

function reply({ view: { say }, ui }: Lesson) {
  const sign = say?.tone && { right: "check", wrong: "again" }[say.tone];
  // A new key makes the same slip shake, and be announced, again.
  const key = say?.tone === "wrong" ? ui.presses : "";
  const looks = { key, class: say?.tone && `sb-${say.tone}` };
  const words = say && h("p.sb-tip", looks, sign && icon(sign), h("span", say.words));
  const room = say && say.words.length > 120 && "sb-lengthy";
  return h("div.sb-reply", { role: "status", "aria-atomic": "true", class: room }, words);
}

function actions(app: Lesson, finished: boolean) {
  const { view, ui, send, voice } = app;
  const { served, home, inClass, handsIn } = view.page;
  const mayRestart = !inClass && !handsIn;
  const { playing } = paceOf(view);
  const first = view.buttons.find((each) => each.main);
  const over = view.done && view.onward && !view.endless;
  const own = (each: Button, n: number) => {
    const picks = each.picks ? { picked: ui.picked } : {};
    const fields = { action: each.action, ...each.sent, ...picks };
    const press = () => send(playing ? "meanwhile" : "step", fields, { repeats: each.repeats });
    const terse = n === 2 && each.icon === "hint"; // A phone has room for only two labels.
    return button(each.label, each.icon, press, {
      "data-action": each.action,
      "data-repeat": each.repeats,
      kind: [each.main && !over && "sb-go", terse && "sb-terse"].filter(Boolean).join(" "),
      off: each.off || (each.picks && !ui.picked.length),
      "data-next": each === first && !over,
    });
  };
  const more = [blockButtons(app), view.has_data && dataButton(app)];
  if (view.alone || (view.endless && view.steps === 1)) {
    const buttons = [view.buttons.map(own), more, view.alone && voice?.button("sb-quiet")];
    return h("div.sb-onward.sb-flex", h("div.sb-own.sb-flex", buttons));
  }
  return h(
    "div.sb-onward.sb-flex",
    button(phrase("Back"), "back", () => send("back"), {
      kind: "sb-quiet sb-terse",
      off: !view.at && !playing,
    }),
    h(
      "div.sb-own.sb-flex",
      view.buttons.map(own),
      more,
      waiting(app),
      finished && button(phrase("Look back"), "book", () => send("review")),
      finished && mayRestart && button(phrase("Start again"), "again", () => askToRestart(app)),
      finished &&
        served &&
        linkButton(phrase("All done"), "home", home, { kind: handsIn ? "" : "sb-go" }),
      finished && handIn(app, "sb-go"),
    ),
    view.at < view.steps &&
      button(
        view.at + 1 === view.steps ? phrase("Finish") : phrase("Next"),
        "next",
        () => send("next"),
        {
          key: `next ${view.at}`,
          kind: `sb-next sb-terse${over ? " sb-go" : ""}`,
          off: !view.onward,
          "data-next": over,
        },
      ),
  );
}

export default screen({ name: "lesson", draw, viewed, aloud });
