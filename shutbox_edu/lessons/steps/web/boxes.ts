// The gallery of puzzle boxes.

import { h, icon, pressable } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import type { Boxes, Card } from "#views/lessons/steps/challenges";
import type { Lesson } from "../../web/app.ts";
import { boxWords, smallBox } from "../../web/pieces.ts";
import "./puzzle.css";
import "./boxes.css";

function whoseWords({ whose, shut }: Card) {
  if (whose === "mine") return phrase("Your box.");
  if (whose === "classmate")
    return shut ? phrase("A classmate's box, shut.") : phrase("A classmate's box.");
  return shut ? phrase("The computer's box, shut.") : phrase("The computer's box.");
}

export const hasOwnTray = true;

export default function boxes({ send }: Lesson, { cards, solvers }: Boxes) {
  const card = (box: Card | null, place: number) => {
    if (!box) return h("li.sb-gone", { key: place, "aria-hidden": "true" });
    const { code, whose, shut } = box;
    const mine = whose === "mine";
    const open = () => send("step", { action: "open", box: code });
    const label = `${whoseWords(box)} ${boxWords(box)}`;
    const tags = [
      mine && h("span.sb-tag.sb-corner.sb-flex.sb-whose", icon("person"), phrase("Mine")),
      whose === "computer" && h("span.sb-tag.sb-corner.sb-flex.sb-whose", icon("robot")),
      mine &&
        solvers !== null &&
        h("span.sb-tag.sb-corner.sb-flex", icon("people"), String(solvers), icon("check")),
      !mine && shut && h("span.sb-tag.sb-corner.sb-flex.sb-was-shut", icon("check")),
    ];
    const props = { ...pressable(true, open), "aria-label": label, class: mine && "sb-mine" };
    return h("li", { key: place }, h("button", props, smallBox(box), tags));
  };
  return h(
    "div.sb-puzzle.sb-column.sb-gallery",
    { "data-felt": true },
    h("ul", { "aria-label": phrase("Boxes") }, cards.map(card)),
  );
}
