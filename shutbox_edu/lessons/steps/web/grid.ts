// The 36 throws. Cells are numbered along the rows, and `labels` has what is written in each.

import { h, pressable, range } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { pick } from "#engine/picking.ts";
import { die } from "#engine/toy.ts";
import type { Cells } from "#views/lessons/steps/grids";
import type { Lesson } from "../../web/app.ts";
import "./grid.css";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -6, ArrowDown: 6 };

export default function grid(app: Lesson, { labels, shaded, picking, locked }: Cells) {
  const cell = (red: number) => (blue: number) => {
    const place = red * 6 + blue - 7;
    const props = {
      ...pressable(picking && !locked.includes(place), pick(app, place)),
      "data-cell": place,
      "aria-label": labels[place]
        ? phrase("Red {red}, blue {blue}: {written}", { red, blue, written: labels[place] })
        : phrase("Red {red}, blue {blue}", { red, blue }),
      "aria-pressed": String((picking ? app.ui.picked : shaded).includes(place)),
    };
    return h("button.sb-square", props, labels[place]);
  };
  const onkeydown = (event: KeyboardEvent & { target: HTMLElement }) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = Number(event.target.dataset.cell) + step;
    app.root.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
  };
  return h(
    "div.sb-grid.sb-squarish",
    { role: "group", "aria-label": phrase("Every throw of two dice"), onkeydown },
    h("span"),
    range(6).map((face) => die(face, { colour: "blue" })),
    range(6).map((red) => [die(red, { colour: "red" }), range(6).map(cell(red))]),
  );
}
