// Answers to choose from.

import { h, icon, pressable } from "#engine/dom.js";
import { dieKey } from "#engine/toy.js";
import "./choices.css";

export default function choices({ view, ui, send }, block) {
  const { options, signs, action, name, chosen, right, wrong, titled, faces, sent, repeats } =
    block;
  const option = (label, choice) => {
    const slip = wrong.includes(label);
    const verdict = label === right ? "check" : slip && "close";
    const fields = { action, choice, ...sent, ...(block.picks && { picked: ui.picked }) };
    // Real dice are tapped one straight after the other, sooner than Python can answer.
    const choose = () => send("step", fields, { repeats: faces });
    const props = {
      ...pressable(action && !slip, choose),
      "data-repeat": repeats,
      class: slip ? "sb-option sb-ruled-out" : "sb-option",
      "aria-pressed": String(label === chosen || label === right),
      "aria-description": verdict && (slip ? "wrong" : "right"),
    };
    if (faces) return dieKey(label, props);
    const sign = signs[choice] && icon(signs[choice]);
    const mark = verdict && h("span.sb-sign", icon(verdict));
    return h("button.sb-flex", props, sign, h("span", label), mark);
  };
  const across = options.length > 7 ? Math.min(Math.ceil(options.length / 2), 6) : options.length;
  const props = {
    role: "group",
    "aria-label": name,
    tabindex: -1,
    "data-next": Boolean(action) && !view.done && !view.buttons.length,
    class: layout(block),
    style: `--across:${across}`,
  };
  const title = titled && h("b", { "aria-hidden": "true" }, name);
  return h("div.sb-options", props, title, options.map(option));
}

function layout({ options, signs, titled }) {
  const longest = Math.max(...options.map((label) => label.length));
  if (titled) return "sb-titled";
  if (longest > 9) return "sb-sentences";
  return longest <= 2 && !signs.some(Boolean) && "sb-keys";
}
