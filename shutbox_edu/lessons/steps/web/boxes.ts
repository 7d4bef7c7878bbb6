// The gallery of puzzle boxes.

import { h, icon, pressable } from "#engine/dom.ts";
import { boxWords, smallBox } from "../../web/pieces.ts";
import "./puzzle.css";
import "./boxes.css";

const WHOSE = { mine: "Your box", classmate: "A classmate's box", computer: "The computer's box" };

export const hasOwnTray = true;

export default function boxes({ send }, { cards, solvers }) {
  const card = (box, place) => {
    if (!box) return h("li.sb-gone", { key: place, "aria-hidden": "true" });
    const { code, whose, shut } = box;
    const mine = whose === "mine";
    const open = () => send("step", { action: "open", box: code });
    const label = `${WHOSE[whose]}${shut && !mine ? ", shut" : ""}. ${boxWords(box)}`;
    const tags = [
      mine && h("span.sb-tag.sb-whose", icon("person"), "Mine"),
      whose === "computer" && h("span.sb-tag.sb-whose", icon("robot")),
      mine && solvers !== null && h("span.sb-tag", icon("people"), String(solvers), icon("check")),
      !mine && shut && h("span.sb-tag.sb-was-shut", icon("check")),
    ];
    const props = { ...pressable(true, open), "aria-label": label, class: mine && "sb-mine" };
    return h("li", { key: place }, h("button", props, smallBox(box), tags));
  };
  return h("div.sb-puzzle.sb-gallery", h("ul", { "aria-label": "Boxes" }, cards.map(card)));
}
