// The class's dice.

import { h, picture } from "#engine/dom.ts";
import { chartData } from "../../web/exporting.ts";
import { buttons, card, note } from "../../web/parts.ts";

export function draw(app) {
  const { body } = app.view;
  return card(
    "The class’s dice",
    { tools: buttons(h("b", body.words), body.rolls > 0 && chartData(app)) },
    note(
      "Only two fair dice thrown on screen count here. Typed-in dice, single dice, ",
      "the mystery die and rolls that practice chose are left out.",
    ),
    h("div.sb-columns", picture(body.svg), picture(body.table, "div.sb-numbers")),
  );
}
