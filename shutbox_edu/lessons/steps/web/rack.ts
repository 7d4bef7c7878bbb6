// Dice, and a rack of tiles of which one is to be tapped shut.

import { h, icon, range } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { die, tile } from "#engine/toy.ts";
import type { Rack } from "#views/lessons/steps/shutting";
import type { Lesson } from "../../web/app.ts";
import { isDotted } from "../../web/pieces.ts";
import "./rack.css";

export const loose = () => true;

export function tiles(app: Lesson, { options, action, right, wrong }: Rack) {
  return options.map(String).map((label, choice) => {
    const choose = () => app.send("step", { action, choice });
    const onclick = action && !wrong.includes(label) ? choose : null;
    return tile(Number(label), { open: label !== right, dotted: isDotted(app), onclick });
  });
}

export default function felt(_app: Lesson, { thrown, dice, key, peep }: Rack) {
  const shown = (face: number | string) => {
    if (typeof face === "number") return die(face, { key });
    const named = { role: "img", "aria-label": phrase("Die showing {face}", { face }) };
    return die(null, { key, shows: h("b", named, face) });
  };
  const faces = thrown.length ? thrown.map(shown) : range(dice).map(() => die());
  const cover = peep && h("span.sb-cover.sb-centred", { key }, icon("eye"));
  return h("div.sb-thrown.sb-centred", { role: "status" }, h("div.sb-dice", faces, cover));
}
