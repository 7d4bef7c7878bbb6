// Keys for typing a number with a finger.

import { type Action, button, h } from "./dom.ts";
import { phrase } from "./phrases.ts";
import { counters, wantsDots } from "./toy.ts";

export function numberKey(number: number, action: Action, off = false) {
  const dotted = wantsDots(number);
  const kind = dotted ? "sb-key sb-dotted-key" : "sb-key";
  const key = button(String(number), null, action, { kind, off, "data-repeat": true });
  return h(key.selector, key.props, key.children, dotted && counters(number));
}

export function numberPad(type: (digit: string) => void, off = false) {
  const key = (digit: string) => numberKey(Number(digit), () => type(digit), off);
  const group = { role: "group", "aria-label": phrase("Number pad") };
  return h("div.sb-pad", group, [..."1234567890"].map(key));
}
