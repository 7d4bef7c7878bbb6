// The class's dice.

import { h, picture } from "#engine/dom.js";
import { card, note } from "../../web/parts.js";

export function draw({ view: { body } }) {
  return card(
    "The class’s dice",
    { tools: h("b", body.words) },
    note(
      "Only two fair dice thrown on screen count here. Typed-in dice, single dice, ",
      "the mystery die and rolls that practice chose are left out.",
    ),
    h("div.sb-columns", picture(body.svg), picture(body.table, "div.sb-numbers")),
  );
}
