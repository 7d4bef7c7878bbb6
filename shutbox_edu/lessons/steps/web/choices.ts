// Answers to choose from.

import { h, icon, pressable } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { counters, dieKey, wantsDots } from "#engine/toy.ts";
import type { Choices } from "#views/lessons/stage";
import type { Lesson } from "../../web/app.ts";
import "./choices.css";

export const isAnswer = true;
export const loose = () => true;

export default function choices({ view, ui, send }: Lesson, block: Choices) {
  const { signs, action, name, chosen, right, wrong, faces, sent, repeats } = block;
  const options = block.options.map(String);
  const dotted = options.every((label) => /^\d+$/.test(label) && wantsDots(Number(label)));
  const option = (label: string, choice: number) => {
    const slip = wrong.includes(label);
    const verdict = label === right ? "check" : slip && "close";
    const fields = { action, choice, ...sent, ...(block.picks && { picked: ui.picked }) };
    // Real dice are tapped one straight after the other, sooner than Python can answer.
    const choose = () => send("step", fields, { repeats: faces });
    const props = {
      ...pressable(action && !slip, choose),
      "data-repeat": repeats || (faces && "slowly"),
      class: slip ? "sb-option sb-ruled-out" : "sb-option",
      "aria-pressed": String(label === chosen || label === right),
      "aria-description": verdict && (slip ? phrase("wrong") : phrase("right")),
    };
    if (faces) return dieKey(Number(label), props);
    const sign = signs[choice] && icon(signs[choice]);
    const mark = verdict && h("span.sb-sign.sb-mark.sb-corner", icon(verdict));
    if (dotted)
      return h(
        "button.sb-flex.sb-dotted-key",
        props,
        h("span", label),
        counters(Number(label)),
        mark,
      );
    return h("button.sb-flex", props, sign, h("span", label), mark);
  };
  const props = {
    role: "group",
    "aria-label": name,
    tabindex: -1,
    "data-next": Boolean(action) && !view.done && !view.buttons.length,
    class: layout(options, signs),
    style: columns(options.length),
  };
  return h("div.sb-options", props, options.map(option));
}

/** How many go across a wide tray, a narrow one, and the room beside a card. */
function columns(count: number) {
  const narrow = count > 6 ? Math.min(Math.ceil(count / 2), 6) : count;
  const wide = count > 12 ? Math.ceil(count / 2) : count;
  return `--wide:${wide};--narrow:${narrow};--beside:${Math.ceil(Math.sqrt(count))}`;
}

function layout(options: string[], signs: Choices["signs"]) {
  const longest = Math.max(...options.map((label) => label.length));
  if (longest > 9) return "sb-sentences";
  const words = options.filter((label) => label.length > 2).length;
  const short = !words || (words === 1 && longest <= 4 && options.length > 4);
  return short && !signs.some(Boolean) ? "sb-keys" : "sb-phrases";
}
