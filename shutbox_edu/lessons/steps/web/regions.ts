// A picture whose regions can be tapped.

import { h, picture, pressable } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import type { Regions } from "#views/lessons/steps/sorting";
import type { Lesson } from "../../web/app.ts";
import "./regions.css";

type Point = [number, number];

export default function regions({ send }: Lesson, block: Regions) {
  const { action, name, wrong, markup, outlines, spots } = block;
  const [wide, high] = block.size;
  const region = (label: string, choice: number) => {
    const slip = wrong.includes(label);
    const shape = placed(outlines[choice], spots[choice], block.size);
    const props = {
      ...pressable(action && !slip, () => send("step", { action, choice })),
      style: shape.button,
      class: slip && "sb-ruled-out",
      "aria-description": slip && phrase("wrong"),
    };
    return h("button.sb-region", props, h("span", { style: shape.label }, label));
  };
  const group = { role: "group", "aria-label": name, tabindex: -1, "data-next": Boolean(action) };
  const regions = h("div", group, block.options.map(String).map(region));
  const looks = { style: `--broad:${wide};--high:${high}` };
  return h("div.sb-regions", looks, h("div", h("div", picture(markup), regions)));
}

/** A button as large as the outline, and cut to it, so that a tap lands where it looks to. */
function placed(outline: Point[], [x, y]: Point, [wide, high]: Point) {
  const [xs, ys] = [outline.map(([x]) => x), outline.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const share = (part: number, whole: number) => `${(100 * part) / whole}%`;
  const points = outline.map(([x, y]) => `${share(x - left, width)} ${share(y - top, height)}`);
  const place = `left:${share(left, wide)};top:${share(top, high)}`;
  const size = `width:${share(width, wide)};height:${share(height, high)}`;
  return {
    button: `${place};${size};clip-path:polygon(${points})`,
    label: `left:${share(x - left, width)};top:${share(y - top, height)}`,
  };
}
