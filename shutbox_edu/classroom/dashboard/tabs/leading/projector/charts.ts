// The projector's charts. They are drawn here, to take the shape of its screen.

import { h, icon, picture } from "#engine/dom.ts";
import { numerals, phrase } from "#engine/phrases.ts";
import type { Bar } from "#views/classroom/dashboard/tabs/leading/projector/shown_work";
import type { ResultsChart } from "#views/classroom/dashboard/tabs/leading/results";
import "./charts.css";

const ONE_COLUMN = 7; // The most bars that are stacked.
const MOST_NUMBERED = 20; // With more columns than this, there is no room for a count on each.

export function verdict(right: boolean | null) {
  if (right === null) return null;
  const props = {
    role: "img",
    "aria-label": right ? phrase("Right") : phrase("Wrong"),
    "data-right": `${right}`,
  };
  return h("span.sb-verdict.sb-mark", props, icon(right ? "check" : "close"));
}

export function spread(bars: Bar[]) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  const tile = (number: string, n: number) => [n > 0 && "+", h("span.sb-small-tile", number)];
  const bar = ({ label, tiles, count, right }: Bar) =>
    h(
      "li",
      { key: label, "data-right": `${right}` },
      h("span.sb-flex", verdict(right), tiles.length > 0 ? tiles.map(tile) : h("bdi", label)),
      h("span.sb-flex", h("i", { style: `--share:${count / most}` }), h("b", String(count))),
    );
  const rows = bars.length > ONE_COLUMN ? Math.ceil(bars.length / 2) : bars.length;
  const halves = [bars.slice(0, rows), bars.slice(rows)].filter((half) => half.length);
  const lists = halves.map((half) => h("ul", half.map(bar)));
  const wordy = bars.some(({ label, tiles }) => !tiles.length && label.length > 16);
  return h("div.sb-spread.sb-flex", { style: `--rows:${rows}`, class: wordy && "sb-wordy" }, lists);
}

/** Results as columns, with a diamond for what a model expects of each. */
export function columns({ counts, expected, model, title, svg }: ResultsChart) {
  if (counts.length > MOST_NUMBERED) return picture(svg, "div.sb-enlarged.sb-column");
  const most = Math.max(1, ...counts.map(([, count]) => count), ...expected);
  const column = ([label, count]: [string, number], n: number) => {
    const mark = n in expected && {
      role: "img",
      "aria-label": phrase("{number} expected", { number: Math.round(expected[n]) }),
      style: `--share:${expected[n] / most}`,
    };
    // Beside a diamond, a count would seem to be the diamond's. So then it goes under the label.
    const times = h("b", { style: `--share:${count / most}` }, numerals(count));
    return h(
      "li",
      h("div", h("bdi", label), mark && times),
      h(
        "span",
        h("i", { style: `--share:${count / most}` }),
        mark ? h("span.sb-diamond", mark) : times,
      ),
    );
  };
  const key = expected.length > 0 && h("span", h("span.sb-diamond"), " ", phrase("Expected"));
  return h(
    "div.sb-upright.sb-column",
    { style: `--across:${counts.length};--digits:${numerals(Math.round(most)).length}` },
    h("p.sb-flex", model && h("b", model), key),
    h("ul", { "aria-label": title }, counts.map(column)),
  );
}
