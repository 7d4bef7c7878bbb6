// A picture, with its caption and its numbers.

import { h, picture } from "#engine/dom.ts";
import "./picture.css";

export const loose = (block) => block.loose;

export default function figure(_app, { markup, sideways, table, caption }) {
  const region = { markup: table, tabindex: 0, role: "group", "aria-label": "The numbers" };
  const numbers = table && h("details", h("summary", "The numbers"), h("div", region));
  // Its own height says how large it may grow, and how far it may shrink.
  const [, broad = 1, high = 0] = markup.match(/viewBox="0 0 ([\d.]+) ([\d.]+)"/) ?? [];
  const looks = {
    style: `--broad:${broad};--high:${high}`,
    class: broad / high < 1.1 && "sb-squarish",
  };
  const drawings = [picture(markup), sideways && picture(sideways, "div.sb-picture.sb-sideways")];
  return h("div.sb-figure", looks, drawings, caption && h("p", caption), numbers);
}
