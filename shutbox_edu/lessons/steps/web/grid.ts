// The 36 throws. Cells are numbered along the rows, and `labels` has what is written in each.

import { h, pressable, range } from "#engine/dom.ts";
import { pick } from "#engine/picking.ts";
import { die } from "#engine/toy.ts";
import "./grid.css";

export default function grid(app, { labels, shaded, picking, locked }) {
  const cell = (red) => (blue) => {
    const place = red * 6 + blue - 7;
    const props = {
      ...pressable(picking && !locked.includes(place), pick(app, place)),
      "data-cell": place,
      "aria-label": `Red ${red}, blue ${blue}${labels[place] ? `: ${labels[place]}` : ""}`,
      "aria-pressed": String((picking ? app.ui.picked : shaded).includes(place)),
    };
    return h("button.sb-square", props, labels[place]);
  };
  const onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -6, ArrowDown: 6 }[event.key];
    if (!step) return;
    event.preventDefault();
    app.root.querySelector(`[data-cell="${Number(event.target.dataset.cell) + step}"]`)?.focus();
  };
  return h(
    "div.sb-grid.sb-squarish",
    { role: "group", "aria-label": "Every throw of two dice", onkeydown },
    h("span"),
    range(6).map((face) => die(face, { colour: "blue" })),
    range(6).map((red) => [die(red, { colour: "red" }), range(6).map(cell(red))]),
  );
}
