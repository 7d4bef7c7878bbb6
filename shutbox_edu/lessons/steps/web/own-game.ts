// The toy, with the tiles and dice that a pupil has chosen.

import { h, range } from "#engine/dom.ts";
import { rack } from "#engine/picking.ts";
import { dice } from "#engine/toy.ts";
import type { Toy } from "#views/lessons/investigation/playing";
import type { Lesson } from "../../web/app.ts";
import "./own-game.css";

export const loose = () => true;

export const tiles = (app: Lesson, { size, open, picking }: Toy) =>
  rack(app, range(size), { open, choosable: picking ? open : [], lit: [] });

export default function felt({ view }: Lesson, { faces, dice: count, sides }: Toy) {
  const thrown = dice(faces, String(view.round), count, [], sides);
  return h("div.sb-centred.sb-own-dice", { role: "status" }, thrown);
}
