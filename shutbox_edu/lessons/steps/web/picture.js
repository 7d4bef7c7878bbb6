// A picture, with its caption and its numbers.

import { h, picture } from "#engine/dom.js";
import "./picture.css";

export default function figure(_app, { markup, table, caption, size }) {
  const numbers = table && h("details", h("summary", "The numbers"), picture(table, "div"));
  const parts = [picture(markup), caption && h("p", caption), numbers];
  return h("div.sb-figure", { class: size && `sb-${size}` }, parts);
}
