// A robot's two rules, and what they make of every move for one roll.

import { h, icon, pressable } from "#engine/dom.ts";
import { chips } from "../../web/pieces.ts";
import "./bench.css";

const TITLES = ["First, go for", "If moves tie, go for"];
const FATES = { dropped: "out by rule 1", tied: "out by rule 2", chosen: "chosen" };

export const loose = () => true;

export default function bench({ send }, { rules, chosen, roll, moves }) {
  const group = (title, place) => {
    const rule = (label, choice) => {
      const props = pressable(true, () => send("step", { action: "rule", place, choice }));
      return h(
        "button.sb-option",
        { ...props, "aria-pressed": `${label === chosen[place]}` },
        label,
      );
    };
    const name = h("b", { "aria-hidden": "true" }, h("i", place + 1), title);
    return h("div.sb-rules", { role: "group", "aria-label": title }, name, rules.map(rule));
  };
  const move = ({ tiles, fate }) =>
    h(
      "li.sb-pile",
      { class: `sb-${fate}` },
      chips(tiles),
      h("small", fate === "chosen" && icon("check"), FATES[fate]),
    );
  return h(
    "div.sb-bench",
    h("div.sb-sheet", TITLES.map(group)),
    h(
      "div.sb-weighing",
      h("b", icon("robot"), ` Its move for a first roll of ${roll}`),
      h("ul", moves.map(move)),
    ),
  );
}
