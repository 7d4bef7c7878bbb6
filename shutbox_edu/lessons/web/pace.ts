// What a pupil sees of the teacher's lead: a hold, and steps that were skipped.

import { button, h, icon } from "#engine/dom.ts";
import "./pace.css";

const UNPACED = { words: "", hold: null, skipped: [], owed: null, classAt: null };

export const paceOf = (view) => view.pace ?? UNPACED;

/** Props for the pip of a step, counted from 0. */
export function pipLooks(view, step) {
  const { hold, skipped } = paceOf(view);
  return { "data-skipped": skipped.includes(step), "data-hold": step === hold };
}

/** Beside the pips, where it does not compete with the step's own buttons. */
export function detour({ view, send }) {
  const { owed, classAt, skipped, closed } = paceOf(view);
  const looks = { kind: "sb-detour" };
  if (classAt !== null) return button("Back to the class", "people", () => send("rejoin"), looks);
  if (owed === null || closed) return null;
  return button(`${skipped.length} skipped`, "undo", () => send("owed"), looks);
}

/** The picture on the felt of a step that is not open yet. */
export function closedSign({ view }) {
  const { closed, owed } = paceOf(view);
  return closed && h("div.sb-closed", { "aria-hidden": "true" }, icon("undo"), String(owed + 1));
}

/** Among the buttons: why the pupil must wait, and what they can do. */
export function waiting({ view, send }) {
  const { words, mayPlay, closed, owed } = paceOf(view);
  const main = { kind: "sb-go", "data-next": true };
  return [
    h("p.sb-wait.sb-flex", { role: "status" }, words && [h("b", icon("hand")), h("span", words)]),
    mayPlay && button("Play", "dice", () => send("play"), main),
    closed && button(`Go to step ${owed + 1}`, "undo", () => send("owed"), main),
  ];
}
