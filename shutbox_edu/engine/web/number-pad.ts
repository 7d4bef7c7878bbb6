// Keys for typing a number with a finger.

import { button, h } from "./dom.ts";
import { phrase } from "./phrases.ts";

export function numberPad(type: (digit: string) => void, off = false) {
  const key = (digit: string) =>
    button(digit, null, () => type(digit), { kind: "sb-key", off, "data-repeat": true });
  const group = { role: "group", "aria-label": phrase("Number pad") };
  return h("div.sb-pad", group, [..."1234567890"].map(key));
}
