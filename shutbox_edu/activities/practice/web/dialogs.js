// "My sums" and the choice of level.

import { dialog, h } from "#engine/dom.js";
import { choices } from "#engine/forms.js";
import { range } from "#engine/toy.js";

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
  const cell = (status) =>
    h("td", null, shape(status, { role: "img", "aria-label": STATUSES[status] }));
  const row = (statuses, place) =>
    h("tr", null, h("th", { scope: "row" }, place + 1), statuses.map(cell));
  const heads = ["+", ...range(9)].map((head) => h("th", { scope: "col" }, head));
  return dialog(
    "My sums",
    close,
    h(
      "div.sb-dialog-body.sb-known",
      { tabindex: 0, role: "group", "aria-label": "The addition grid" },
      h("table", null, h("thead", null, h("tr", null, heads)), h("tbody", null, grid.map(row))),
      h(
        "ul",
        null,
        Object.entries(STATUSES).map(([status, words]) => h("li", null, shape(status), words)),
      ),
      h("p", null, "Get a sum right on three days to win its star."),
    ),
  );
}

export function levels({ view, send }, close) {
  const options = [
    [null, "Choose for me", "star"],
    ...view.levels.map(([level, name, example]) => [level, example, null, `${level}. ${name}`]),
  ];
  return dialog(
    "Level",
    close,
    h(
      "div.sb-dialog-body.sb-levels",
      null,
      choices("Levels", options, view.level, (level) => send("level", { level })),
    ),
  );
}
