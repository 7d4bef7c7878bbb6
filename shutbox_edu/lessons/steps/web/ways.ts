// A puzzle box that has been shut: the pupil's way, and the others that there were.

import { h, icon } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { confetti, tray } from "#engine/toy.ts";
import type { Ways } from "#views/lessons/steps/challenges";
import type { Lesson } from "../../web/app.ts";
import { chips, rollFace } from "../../web/pieces.ts";
import "./puzzle.css";
import "./ways.css";

export const hasOwnTray = true;

export default function allWays(_app: Lesson, { rolls, ways, own, heading, more, words }: Ways) {
  const roll = (total: number) => h("th", { scope: "col" }, h("span.sb-total", rollFace(total)));
  const way = (moves: number[][], place: number) => {
    const mine = own && !place;
    const name = mine ? phrase("Your way") : phrase("Way {number}", { number: place + 1 });
    const label = [mine && icon("person"), h("span.sb-unseen", name)];
    const cells = moves.map((move) => h("td", chips(move)));
    return h("tr", { class: mine && "sb-own-way" }, h("th", { scope: "row" }, label), cells);
  };
  const table = h(
    "table",
    h("thead", h("tr", h("td"), rolls.map(roll))),
    h("tbody", ways.map(way)),
  );
  const tally = h("div.sb-way-count.sb-pile", icon("star"), h("b", heading), h("p", words));
  const style = `--wide:${ways[0].flat().length * 1.3 + rolls.length + 3}`;
  return h(
    "div.sb-puzzle.sb-column.sb-ways",
    { style },
    tray([], tally, h("div.sb-pile", table, more && h("p", more)), own && confetti()),
  );
}
