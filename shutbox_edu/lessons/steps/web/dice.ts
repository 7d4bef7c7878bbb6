// Dice on the felt.

import { h, range } from "#engine/dom.ts";
import { dice } from "#engine/toy.ts";
import "./dice.css";

export const loose = () => true;

export default function mat(_app, { faces, count, colours, key }) {
  // A die that is still to be entered keeps its room, or the keys beside the mat would move.
  const places = range(count, 0).map((n) => faces[n]);
  const thrown = dice(places, key, count, colours ? ["red", "blue"] : []);
  return h("div.sb-mat", { role: "status" }, thrown);
}
