// A robot's two rules, and what they make of every move for one roll.

import { h, icon, pressable } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import type { Bench, Weighed } from "#views/lessons/steps/building";
import type { Lesson } from "../../web/app.ts";
import { chips } from "../../web/pieces.ts";
import "./bench.css";

const titles = () => [phrase("First, go for"), phrase("If moves tie, go for")];
const fates = () => ({
  dropped: phrase("out by rule 1"),
  tied: phrase("out by rule 2"),
  chosen: phrase("chosen"),
});

export const loose = () => true;

export default function bench({ send }: Lesson, { rules, chosen, roll, moves }: Bench) {
  const group = (title: string, place: number) => {
    const rule = (label: string, choice: number) => {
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
  const move = ({ tiles, fate }: Weighed) =>
    h(
      "li.sb-pile",
      { class: `sb-${fate}` },
      chips(tiles),
      h("small", fate === "chosen" && icon("check"), fates()[fate]),
    );
  return h(
    "div.sb-bench.sb-column",
    h("div.sb-sheet.sb-column", titles().map(group)),
    h(
      "div.sb-weighing.sb-column",
      h("b", icon("robot"), " ", phrase("Its move for a first roll of {roll}", { roll })),
      h("ul", moves.map(move)),
    ),
  );
}
