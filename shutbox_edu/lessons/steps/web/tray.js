// Tiles to pick, over the dice or a total to make.

import { h, range } from "#engine/dom.js";
import { rack } from "#engine/picking.js";
import { counters, dice, tray } from "#engine/toy.js";
import "./tray.css";

export default function box(app, { size, open, picking, lit, faces, dice: count, target }) {
  const { round } = app.view;
  const infants = app.view.infants || app.view.alone; // A lone step cannot know, and dots do no harm.
  const choosable = picking ? open : [];
  const tiles = rack(app, range(size), { open, choosable, lit, dotted: infants });
  if (!target) return tray(tiles, h("div", { role: "status" }, dice(faces, round, count)));
  const tens = range(Math.ceil(target / 10), 0).map((n) => counters(Math.min(target - n * 10, 10)));
  return tray(tiles, h("p.sb-target.sb-flex", "Make", h("b", target), infants && tens));
}
