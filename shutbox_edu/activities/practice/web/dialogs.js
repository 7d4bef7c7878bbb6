// "My sums" and the choice of level.

import { dialog, h, headRow, range, row } from "#engine/dom.js";
import { choices } from "#engine/forms.js";

const STATUSES = {
  unseen: "Not yet",
  learning: "Learning",
  secure: "I know it",
  due: "Try it again",
};

const shape = (status, props) =>
  h("span.sb-shape", { class: status === "secure" ? "sb-star" : `sb-is-${status}`, ...props });

/** Shapes only: with the totals in it, the grid would answer the question behind it. */
export function mySums({ grid }, close) {
  const cell = (status) => shape(status, { role: "img", "aria-label": STATUSES[status] });
  const rows = grid.map((statuses, place) => row([place + 1, ...statuses.map(cell)]));
  const meaning = ([status, words]) => h("li.sb-flex", shape(status), words);
  const body = h(
    "div.sb-dialog-body.sb-known.sb-pile",
    { tabindex: 0, role: "group", "aria-label": "The addition grid" },
    h("table", headRow(["+", ...range(9)]), h("tbody", rows)),
    h("ul.sb-wrap", Object.entries(STATUSES).map(meaning)),
    h("p.sb-note", "Get a sum right on three days to win its star."),
  );
  return dialog("My sums", close, body);
}

export function levels({ view, send }, close) {
  const options = [
    [null, "Choose for me", "star"],
    ...view.levels.map(([level, name, example]) => [level, example, null, `${level}. ${name}`]),
  ];
  const buttons = choices("Levels", options, view.level, (level) => send("level", { level }));
  return dialog("Level", close, h("div.sb-dialog-body.sb-levels", buttons));
}
