// Tiles to pick, over the dice or a total to make.

import { h, range } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { rack } from "#engine/picking.ts";
import { counters, dice } from "#engine/toy.ts";
import type { Tray } from "#views/lessons/steps/tray";
import type { Lesson } from "../../web/app.ts";
import { isDotted } from "../../web/pieces.ts";
import "./tray.css";

export const loose = () => true;

export function tiles(app: Lesson, { size, open, picking, lit }: Tray) {
  const choosable = picking ? open : [];
  return rack(app, range(size), { open, choosable, lit, dotted: isDotted(app) });
}

export default function felt(app: Lesson, { faces, dice: count, target }: Tray) {
  if (!target)
    return h("div.sb-centred", { role: "status" }, dice(faces, String(app.view.round), count));
  const tens = range(Math.ceil(target / 10), 0).map((n) => counters(Math.min(target - n * 10, 10)));
  // Translators: the heading over a number that the child is to make with tiles.
  return h("p.sb-target.sb-pile", phrase("Make"), h("b", target), isDotted(app) && tens);
}
