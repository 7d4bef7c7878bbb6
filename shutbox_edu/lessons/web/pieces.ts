// Small pieces of the toy, for wherever many boxes or moves are on show at once.

import { h } from "#engine/dom.ts";
import { counters } from "#engine/toy.ts";
import "./pieces.css";

export const chips = (tiles) =>
  h(
    "span.sb-chips",
    tiles.map((tile) => h("b", tile)),
  );

/** A roll has no dice, whose faces a child could copy in place of adding. */
export const rollFace = (total, dotted) => [h("b", total), dotted && counters(total)];

export const boxWords = ({ tiles, rolls }) =>
  `Tiles ${tiles.join(", ")}. Rolls ${rolls.join(", ")}.`;

/** A whole puzzle box, as wide as whatever holds it. */
export function smallBox({ tiles, rolls }) {
  const style = `--tiles:${Math.max(tiles.length, 5)}`;
  const totals = rolls.map((roll) => h("b", roll));
  const parts = [chips(tiles), h("span.sb-small-felt", totals)];
  return h("span.sb-small-box", { style, "aria-hidden": "true" }, h("span", parts));
}
