// Ten frames: rings to tap, or a frame to fill.

import { h, pressable, range } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { pick } from "#engine/picking.ts";
import type { Frames } from "#views/lessons/steps/counters";
import type { Lesson } from "../../web/app.ts";
import "./frames.css";

export const loose = () => true;

export default function frames(app: Lesson, { frames: held, action }: Frames) {
  const cell = (kind: string | undefined, place: number) => {
    if (kind !== "ring") return h("span.sb-cell", kind && h("i", { class: `sb-${kind}` }));
    const filled = app.ui.picked.includes(place);
    const props = { type: "button", "aria-label": phrase("Ring"), "aria-pressed": String(filled) };
    const order = filled && app.ui.picked.indexOf(place) + 1;
    const counter = h("i", { class: filled ? "sb-blue" : "sb-ring" }, order);
    return h("button.sb-cell", { ...props, onclick: pick(app, place) }, counter);
  };
  const frame = (kinds: string[], n: number) => {
    const count = kinds.filter((kind) => kind !== "ring").length;
    const cells = range(10, 0).map((place) => cell(kinds[place], place));
    if (held.length === 1) {
      const label = phrase("Ten frame with {count}", { count });
      return h("div.sb-frame", { role: "group", "aria-label": label }, cells);
    }
    const fill = () => app.send("step", { action, frame: n }, { repeats: true });
    const label = phrase("Fill frame {frame}, which has {count}", { frame: n + 1, count });
    const props = { ...pressable(action, fill), "aria-label": label, "data-repeat": true };
    return h("button.sb-frame", props, cells);
  };
  return h("div.sb-frames.sb-flex", held.map(frame));
}
