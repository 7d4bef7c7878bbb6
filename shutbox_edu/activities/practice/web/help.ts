// What a slip or a hint brings, in practice and on the chalkboard: a picture to work through.

import { h, icon, picture, pressable } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import type { WorkedHelp } from "#views/activities/practice/worked_help";

/** The taps made so far, and the first picture of the help that they were made on. */
export interface Helped {
  taps: { on: string; made: number };
}

interface Helping {
  ui: Partial<Helped>;
  set(changes: Partial<Helped>): void;
  voice?: { catchUp(): void };
}

const made = ({ ui: { taps } }: Helping, { stages }: WorkedHelp) =>
  taps?.on === stages[0][0] ? Math.min(taps.made, stages.length - 1) : 0;

/** Whether there is still something to move. */
export const isMoving = (app: Helping, worked: WorkedHelp | null) =>
  worked !== null && made(app, worked) < worked.stages.length - 1;

export const countSoFar = (app: Helping, worked: WorkedHelp) => worked.stages[made(app, worked)][1];

/** The whole picture takes the tap, so a small finger cannot miss. */
export function help(app: Helping, worked: WorkedHelp) {
  const { stages, steps, told, found, lit } = worked;
  const moving = isMoving(app, worked);
  const [drawing, count] = stages[made(app, worked)];
  function tap() {
    app.set({ taps: { on: stages[0][0], made: made(app, worked) + 1 } });
    app.voice?.catchUp();
  }
  const props = {
    ...pressable(moving, tap),
    "aria-label": phrase("Move the next one"),
    "data-repeat": true,
    "data-next": moving,
  };
  const counter = h(
    "span.sb-count",
    h("b", { key: `count ${count}` }, count),
    moving && icon("point"),
  );
  const answer = (step: string) => h("b", found ? [found[0], h("mark", found[1]), found[2]] : step);
  const lines = steps.map((step, place) => (place === told ? answer(step) : h("span", step)));
  return h(
    "div.sb-help.sb-card",
    h("button.sb-to-move", props, picture(drawing, "span.sb-picture"), counter),
    h("span.sb-unseen", { "aria-live": "polite" }, count),
    // The steps of a question with tiles name them, so they wait until the last tap.
    h("p.sb-wrap", { class: moving && lit.length > 0 && "sb-held-back" }, lines),
  );
}
