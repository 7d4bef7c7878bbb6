// What a pupil sees of the teacher's lead: a hold, and steps that were skipped.

import { button, h, icon } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import type { PaceView } from "#views/lessons/view";
import type { Lesson, View } from "./app.ts";
import "./pace.css";

const UNPACED: PaceView = {
  words: "",
  closed: false,
  hold: null,
  playing: false,
  mayPlay: false,
  skipped: [],
  skippedLabel: "",
  owed: null,
  classAt: null,
};

export const paceOf = (view: View) => view.pace ?? UNPACED;

/** As a pupil counts it. A closed step always has one. */
const owedStep = (owed: number | null) => (owed ?? 0) + 1;

/** Props for the pip of a step, counted from 0. */
export function pipLooks(view: View, step: number) {
  const { hold, skipped } = paceOf(view);
  return { "data-skipped": skipped.includes(step), "data-hold": step === hold };
}

/** Beside the pips, where it does not compete with the step's own buttons. */
export function detour({ view, send }: Lesson) {
  const { owed, classAt, skippedLabel, closed } = paceOf(view);
  const looks = { kind: "sb-detour" };
  if (classAt !== null)
    return button(phrase("Back to the class"), "people", () => send("rejoin"), looks);
  if (owed === null || closed) return null;
  return button(skippedLabel, "undo", () => send("owed"), looks);
}

/** The picture on the felt of a step that is not open yet. */
export function closedSign({ view }: Lesson) {
  const { closed, owed } = paceOf(view);
  return (
    closed && h("div.sb-closed.sb-centred", { "aria-hidden": "true" }, icon("undo"), owedStep(owed))
  );
}

/** Among the buttons: why the pupil must wait, and what they can do. */
export function waiting({ view, send }: Lesson) {
  const { words, mayPlay, closed, owed } = paceOf(view);
  const main = { kind: "sb-go", "data-next": true };
  return [
    h("p.sb-wait.sb-flex", { role: "status" }, words && [h("b", icon("hand")), h("span", words)]),
    mayPlay && button(phrase("Play"), "dice", () => send("play"), main),
    closed &&
      button(
        phrase("Go to step {step}", { step: owedStep(owed) }),
        "undo",
        () => send("owed"),
        main,
      ),
  ];
}
