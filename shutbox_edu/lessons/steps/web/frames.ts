// Ten frames: rings to tap, or a frame to fill.

import { h, pressable, range } from "#engine/dom.ts";
import { pick } from "#engine/picking.ts";
import "./frames.css";

export const loose = () => true;

export default function frames(app, { frames: held, action }) {
  const cell = (kind, place) => {
    if (kind !== "ring") return h("span.sb-cell", kind && h("i", { class: `sb-${kind}` }));
    const filled = app.ui.picked.includes(place);
    const props = { type: "button", "aria-label": "Ring", "aria-pressed": String(filled) };
    const order = filled && app.ui.picked.indexOf(place) + 1;
    const counter = h("i", { class: filled ? "sb-blue" : "sb-ring" }, order);
    return h("button.sb-cell", { ...props, onclick: pick(app, place) }, counter);
  };
  const frame = (kinds, n) => {
    const count = kinds.filter((kind) => kind !== "ring").length;
    const cells = range(10, 0).map((place) => cell(kinds[place], place));
    if (held.length === 1)
      return h("div.sb-frame", { role: "group", "aria-label": `Ten frame with ${count}` }, cells);
    const fill = () => app.send("step", { action, frame: n }, { repeats: true });
    const label = `Fill frame ${n + 1}, which has ${count}`;
    const props = { ...pressable(action, fill), "aria-label": label, "data-repeat": true };
    return h("button.sb-frame", props, cells);
  };
  return h("div.sb-frames.sb-flex", held.map(frame));
}
