// Small pieces of the toy, for wherever many boxes or moves are on show at once.

import { h } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { counters } from "#engine/toy.ts";
import type { Card } from "#views/lessons/steps/challenges";
import type { Lesson } from "./app.ts";
import "./pieces.css";

/** A lone step cannot know its pupil's age, and dots do no harm. */
export const isDotted = ({ view }: Lesson) => view.infants || view.alone || view.page.supports.dots;

export const chips = (tiles: number[]) =>
  h(
    "span.sb-chips",
    tiles.map((tile) => h("b", tile)),
  );

/** A roll has no dice, whose faces a child could copy in place of adding. */
export const rollFace = (total: number, dotted?: boolean) => [
  h("b", total),
  dotted && counters(total),
];

export const boxWords = ({ tiles, rolls }: Card) =>
  phrase("Tiles {tiles}. Rolls {rolls}.", { tiles: tiles.join(", "), rolls: rolls.join(", ") });

/** A whole puzzle box, as wide as whatever holds it. */
export function smallBox({ tiles, rolls }: Card) {
  const style = `--tiles:${Math.max(tiles.length, 5)}`;
  const totals = rolls.map((roll) => h("b", roll));
  const parts = [chips(tiles), h("span.sb-small-felt.sb-centred", totals)];
  return h("span.sb-small-box", { style, "aria-hidden": "true" }, h("span", parts));
}
