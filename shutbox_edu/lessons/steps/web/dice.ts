// Dice on the felt.

import { h, range } from "#engine/dom.ts";
import { dice } from "#engine/toy.ts";
import type { Dice } from "#views/lessons/steps/rolling";
import type { Lesson } from "../../web/app.ts";
import "./dice.css";

export const loose = () => true;

export default function mat(_app: Lesson, { faces, count, colours, key }: Dice) {
  // A die that is still to be entered keeps its room, or the keys beside the mat would move.
  const places = range(count, 0).map((n) => faces[n]);
  const thrown = dice(places, String(key), count, colours ? ["red", "blue"] : []);
  return h("div.sb-mat.sb-centred", { role: "status" }, thrown);
}
