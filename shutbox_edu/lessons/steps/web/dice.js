// Dice on a mat.

import { h } from "#engine/dom.js";
import { dice } from "#engine/toy.js";
import "./dice.css";

export default function mat(_app, { faces, count, colours, key }) {
  const thrown = dice(faces, key, count, colours ? ["red", "blue"] : []);
  return h("div.sb-felt.sb-mat", { role: "status" }, thrown);
}
