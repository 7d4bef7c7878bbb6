// A picture, with its caption and its numbers.

import { h, picture } from "#engine/dom.js";
import "./picture.css";

export const loose = (block) => block.loose || block.size === "small";

export default function figure(_app, { markup, table, caption }) {
  const region = { markup: table, tabindex: 0, role: "group", "aria-label": "The numbers" };
  const numbers = table && h("details", h("summary", "The numbers"), h("div", region));
  // Its own height says how large it may grow, and how far it may shrink.
  const [, high = 0] = markup.match(/viewBox="0 0 [\d.]+ ([\d.]+)"/) ?? [];
  const parts = [picture(markup), caption && h("p", caption), numbers];
  return h("div.sb-figure", { style: `--high:${high}` }, parts);
}
