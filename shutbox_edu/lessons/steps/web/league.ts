// The class's robots, ranked. A dot shows how far each pupil's test fell from the exact mean.

import { h } from "#engine/dom.ts";
import { numerals, phrase } from "#engine/phrases.ts";
import type { Placed, Standings } from "#views/lessons/league";
import type { Lesson } from "../../web/app.ts";
import "./league.css";

export default function league(_app: Lesson, { rows }: Standings) {
  const props = { tabindex: 0, role: "group", "aria-label": phrase("Our robots") };
  return h("div.sb-league", h("div", props, table(rows, reachOf(rows))));
}

/** How much luck the dots' scale must have room for. */
export const reachOf = (rows: Placed[]) =>
  Math.max(1, ...rows.flatMap(({ luck }) => luck.map(Math.abs)));

export function table(rows: Placed[], reach: number) {
  const signed = (luck: number) => (luck > 0 ? "+" : "") + numerals(luck).replace("-", "−");
  const dot = (luck: number, kind?: string) =>
    h("i", { class: kind, style: `left:${50 + (45 * luck) / reach}%` });
  const line = ({ rank, tied, robot, tested, exact, entries, luck, yours, mine }: Placed) => {
    const label = { role: "img", "aria-label": luck.map(signed).join("; ") };
    const dots = [luck.map((each) => dot(each)), mine !== null && dot(mine, "sb-my-luck")];
    const many = entries > 1 && h("small", ` ×${entries}`);
    return h(
      "tr",
      { key: robot, class: yours && "sb-my-robot" },
      h("td", `${rank}${tied ? "=" : ""}`),
      h("th", { scope: "row" }, robot, many, yours && [" ", h("b", phrase("Yours"))]),
      h("td", h("b", exact)),
      h("td", tested),
      h("td.sb-luck", luck.length > 0 && h("span", label, dots)),
    );
  };
  const head = (words: string) => h("th", { scope: "col" }, words);
  const headings = [
    phrase("Rank"),
    phrase("Robot"),
    phrase("Exact mean"),
    phrase("Tests said"),
  ].map(head);
  const luck = h("th.sb-luck", { scope: "col" }, phrase("− Luck +"));
  return h("table.sb-robots", h("thead", h("tr", headings, luck)), h("tbody", rows.map(line)));
}
