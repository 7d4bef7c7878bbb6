// A bar chart to draw, beside its tally.

import { type Child, h, picture, range } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import type { Bars, Lane } from "#views/lessons/steps/rolling";
import type { Lesson } from "../../web/app.ts";
import "./bars.css";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

export default function bars({ ui, set }: Lesson, { rows, top, heights, off }: Bars) {
  const now = heights ?? rows.map((_, n) => ui.picked[n] ?? 0);
  const draw = (n: number, height: number) => {
    if (heights) return;
    set({ picked: now.map((old, m) => (m === n ? Math.min(Math.max(height, 0), top) : old)) });
  };
  const line = ({ label, tally }: Lane, n: number) => {
    const onclick = ({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }) => {
      const { left, width } = currentTarget.getBoundingClientRect();
      draw(n, Math.round(((clientX - left) / width) * top));
    };
    const onkeydown = (event: KeyboardEvent) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      draw(n, now[n] + step);
    };
    const slider = {
      role: "slider",
      tabindex: 0,
      "aria-label": phrase("Bar for {lane}", { lane: label }),
    };
    const values = { "aria-valuemin": 0, "aria-valuemax": top, "aria-valuenow": now[n] };
    const fill = h("i", { style: `width:${(now[n] / top) * 100}%` });
    const bar = h("div.sb-slider.sb-flex", { ...slider, ...values, onclick, onkeydown }, fill);
    const looks = { class: off.includes(label) && "sb-off" };
    return h("div.sb-lane", looks, picture(tally), h("b", label), bar);
  };
  const scale = range(top / 2 + 1, 0).map((n) => h("span", n * 2));
  const head = [h("span", phrase("Tally")), h("span", phrase("Lane")), h("div.sb-scale", scale)];
  const half = Math.ceil(rows.length / 2);
  const part = (lines: Child[]) => h("div", h("div.sb-lane.sb-note", head), lines);
  const lines = rows.map(line);
  const halves = [lines.slice(0, half), lines.slice(half)];
  return h("div.sb-bars", { style: `--lines:${top / 2}` }, halves.map(part));
}
