// The rules of a game, each a step up or down from what it is.

import { h, pressable } from "#engine/dom.ts";
import { tick } from "#engine/forms.ts";
import { phrase } from "#engine/phrases.ts";
import type { Dial, Dials } from "#views/lessons/investigation/inventing";
import type { Lesson } from "../../web/app.ts";
import "./dials.css";

export default function dials({ send }: Lesson, { dials, oneDie }: Dials) {
  const row = ({ name, label, value, least, most }: Dial) => {
    const key = (by: number, sign: string, words: string, on: boolean) => {
      const turn = () => send("step", { action: "dial", dial: name, by }, { repeats: true });
      const props = { ...pressable(on, turn), "aria-label": words, "data-repeat": true };
      return h("button.sb-button", props, sign);
    };
    return h(
      "div.sb-dial.sb-flex",
      h("span", label),
      key(-1, "−", phrase("{rule}: one fewer", { rule: label }), value > least),
      h("b.sb-small-tile", { role: "status" }, h("span.sb-unseen", label, " "), value),
      key(1, "+", phrase("{rule}: one more", { rule: label }), value < most),
    );
  };
  const allow = (on: boolean) => send("step", { action: "one_die", on }, { queued: true });
  const rule = phrase("Allow one die when the open tiles add up to 6 or less");
  return h(
    "div.sb-dials",
    dials.map(row),
    h("div", { class: oneDie === null && "sb-moot" }, tick(rule, Boolean(oneDie), allow)),
  );
}
