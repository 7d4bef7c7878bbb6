// Tiles to pick, over the dice or a total to make.

import { h, range } from "#engine/dom.ts";
import { rack } from "#engine/picking.ts";
import { counters, dice } from "#engine/toy.ts";
import "./tray.css";

// A lone step cannot know its pupil's age, and dots do no harm.
const dotted = ({ view }) => view.infants || view.alone;

export const loose = () => true;

export function tiles(app, { size, open, picking, lit }) {
  const choosable = picking ? open : [];
  return rack(app, range(size), { open, choosable, lit, dotted: dotted(app) });
}

export default function felt(app, { faces, dice: count, target }) {
  if (!target) return h("div.sb-thrown", { role: "status" }, dice(faces, app.view.round, count));
  const tens = range(Math.ceil(target / 10), 0).map((n) => counters(Math.min(target - n * 10, 10)));
  return h("p.sb-target.sb-pile", "Make", h("b", target), dotted(app) && tens);
}
