// What lies on the felt round the sum: a puzzle's rolls, and the ending.

import { h, icon, range } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import type { FinishedSum, News } from "#views/activities/practice/ending";
import type { View } from "./app.ts";

/** A row of little tiles. Each turns over to a star, or to a tick if its sum had help. */
export function progress({ done, helped, length }: View) {
  const values = { "aria-valuemax": length, "aria-valuenow": done };
  const words = {
    "aria-label": phrase("Sums made"),
    "aria-valuetext": phrase("{number} of {total}", { number: done, total: length }),
  };
  const turned = (n: number) =>
    helped.includes(n) ? h("i.sb-flex", { key: n }, icon("check")) : h("i.sb-star", { key: n });
  const tiles = range(length).map((n) => (n <= done ? turned(n) : h("i", { key: n })));
  return h("div.sb-sitting", { role: "progressbar", ...values, ...words }, tiles);
}

export function rolls(totals: (number | string)[], { roll, phase }: View) {
  const one = (total: number | string, place: number) => {
    const played = place < roll + Number(phase === "praise");
    const props = { "aria-current": place === roll && "step", class: played && "sb-played" };
    return h("li", props, total, played && [icon("check"), h("span.sb-unseen", phrase("done"))]);
  };
  const list = h("ol.sb-flex", { "aria-label": phrase("The rolls") }, totals.map(one));
  return h("div.sb-ahead.sb-flex", h("b", icon("dice"), " ", phrase("Puzzle")), list);
}

export function ending(view: View) {
  const detail = h("p.sb-detail", { "aria-hidden": "true" }, view.detail);
  if (view.daily) return detail;
  const { made, news } = view;
  const star = h("span.sb-star", { role: "img", "aria-label": phrase("Known") });
  const spark = [icon("spark"), h("span.sb-unseen", " ", phrase("(new)"))];
  const one = (each: FinishedSum) =>
    h("li.sb-small-tile.sb-flex", each.secured && star, each.sum, each.new && spark);
  const item = ({ icon: name, words }: News) =>
    h("li.sb-flex", name === "star" ? h("span.sb-star") : icon(name), words);
  return [
    detail,
    h("ul.sb-news.sb-wrap", { "aria-label": phrase("New today") }, news.map(item)),
    h(
      "ul.sb-made.sb-wrap",
      { "aria-label": phrase("The sums that you made"), tabindex: 0 },
      made.map(one),
    ),
  ];
}
