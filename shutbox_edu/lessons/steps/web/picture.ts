// A picture, with its caption and its numbers.

import { h, picture } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import type { Figure } from "#views/lessons/stage";
import type { Lesson } from "../../web/app.ts";
import "./picture.css";

export const loose = (block: Figure) => block.loose;

export default function figure(
  _app: Lesson,
  { markup, sideways, table, caption, lengthways }: Figure,
) {
  const region = { markup: table, tabindex: 0, role: "group", "aria-label": phrase("The numbers") };
  const numbers = table && h("details", h("summary", phrase("The numbers")), h("div", region));
  // Its own height says how large it may grow, and how far it may shrink.
  const [, broad = 1, high = 0] = markup.match(/viewBox="0 0 ([\d.]+) ([\d.]+)"/) ?? [];
  const looks = {
    style: `--broad:${broad};--high:${high}`,
    class: lengthways ? "sb-lengthways" : Number(broad) / Number(high) < 1.1 && "sb-squarish",
  };
  const drawings = [picture(markup), sideways && picture(sideways, "div.sb-picture.sb-sideways")];
  return h("div.sb-figure", looks, drawings, caption && h("p", caption), numbers);
}
