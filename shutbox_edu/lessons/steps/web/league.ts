// The class's robots, ranked. A dot shows how far each pupil's test fell from the exact mean.

import { h } from "#engine/dom.ts";
import "./league.css";

export default function league(_app, { rows }) {
  const props = { tabindex: 0, role: "group", "aria-label": "Our robots" };
  return h("div.sb-league", h("div", props, table(rows, reachOf(rows))));
}

/** How much luck the dots' scale must have room for. */
export const reachOf = (rows) => Math.max(1, ...rows.flatMap(({ luck }) => luck.map(Math.abs)));

export function table(rows, reach) {
  const signed = (luck) => (luck > 0 ? `+${luck}` : `${luck}`.replace("-", "−"));
  const dot = (luck, kind) => h("i", { class: kind, style: `left:${50 + (45 * luck) / reach}%` });
  const line = ({ rank, tied, robot, tested, exact, luck, mine }) => {
    const label = { role: "img", "aria-label": luck.map(signed).join(", ") };
    const dots = [luck.map((each) => dot(each)), mine !== null && dot(mine, "sb-my-luck")];
    const many = luck.length > 1 && h("small", ` ×${luck.length}`);
    return h(
      "tr",
      { key: robot, class: mine !== null && "sb-my-robot" },
      h("td", `${rank}${tied ? "=" : ""}`),
      h("th", { scope: "row" }, robot, many, mine !== null && [" ", h("b", "Yours")]),
      h("td", h("b", exact)),
      h("td", tested),
      h("td.sb-luck", h("span", label, dots)),
    );
  };
  const head = (words) => h("th", { scope: "col" }, words);
  const headings = ["Rank", "Robot", "Exact mean", "Tests said"].map(head);
  const luck = h("th.sb-luck", { scope: "col" }, "− Luck +");
  return h("table.sb-robots", h("thead", h("tr", headings, luck)), h("tbody", rows.map(line)));
}
