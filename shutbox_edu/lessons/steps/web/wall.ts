// Each brick is as long as its number, so every way to make the total is the same length.

import { h, range } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import type { Bricks } from "#views/lessons/steps/walls";
import type { Lesson } from "../../web/app.ts";
import "./wall.css";

export const loose = () => true;

export default function wall(_app: Lesson, { total, ways, gaps }: Bricks) {
  const brick = (number: number) =>
    h("span", { style: `flex:${number};--hue:${number * 47}` }, number);
  const course = (way: number[]) =>
    h("div", { key: way.join(), role: "img", "aria-label": way.join(" + ") }, way.map(brick));
  const gap = () => h("div.sb-gap", { role: "img", "aria-label": phrase("A way to find") }, "?");
  const courses = Math.max(ways.length + gaps, 1);
  return h(
    "div.sb-wall.sb-column",
    {
      role: "group",
      "aria-label": phrase("Ways to make {total}", { total }),
      style: `--courses:${courses}`,
    },
    ways.map(course),
    range(gaps).map(gap),
    !ways.length && !gaps && gap(),
  );
}
