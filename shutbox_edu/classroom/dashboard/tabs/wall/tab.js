// The projector. Python sends it no names, and no right answer until the teacher asks.

import { h, icon, picture } from "#engine/dom.js";
import { select } from "#engine/forms.js";
import { chartData } from "../../web/exporting.js";
import { paceButtons } from "../../web/pacing.js";
import { note, tell, top } from "../../web/parts.js";
import { remote } from "../../web/remote.js";
import { replica } from "../../web/replica.js";
import "./tab.css";

const ONE_COLUMN = 7; // The most bars that are stacked.

export function draw(app, room) {
  const { group, body } = app.view;
  const options = [["", "All our dice"], ...body.lessons];
  const pick = (lesson) => tell(app, "show", { lesson });
  const picker = select(options, body.remote.lesson, pick, { "aria-label": "Show" });
  const data = body.data && chartData(app, body.remote.lesson, body.data);
  return [
    top(app, group ? h("bdi", group.name) : "Our results", data, group && picker, room),
    slide(body),
    remote(app, body.remote, paceButtons(app, body.pacing, body.remote.step + 1)),
  ];
}

function slide({ remote: { lesson, step, part }, words, ask, count, answer, ...shown }) {
  const { pictures, screen, bars, charts, pieces } = shown;
  const middle = [
    pictures.length > 0 && h("div.sb-pictures", pictures.map(fitted)),
    screen && replica(screen),
    bars.length > 0 && spread(bars),
    charts.length > 0 && pooled(charts),
    pieces.length > 0 && h("div.sb-pieces", { "data-count": pieces.length }, pieces.map(piece)),
  ].filter(Boolean);
  return h(
    "section.sb-card.sb-slide",
    { key: `${lesson} ${step} ${part}`, class: !middle.length && "sb-just-words" },
    h("h2", { class: words.length > 90 && "sb-wordy" }, words),
    middle.length > 0 && h("div.sb-shown", middle),
    ask && h("p.sb-to-discuss", icon("people"), " ", ask),
    h("p.sb-revealed", { role: "status" }, answer && [icon("check"), " ", answer]),
    count && note(count),
  );
}

const fitted = (markup) => picture(markup, "div.sb-fitted");

function verdict(right) {
  if (right === null) return null;
  const props = { role: "img", "aria-label": right ? "Right" : "Wrong", "data-right": `${right}` };
  return h("span.sb-verdict", props, icon(right ? "check" : "close"));
}

function spread(bars) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  const tile = (number) => h("span.sb-small-tile", { "aria-hidden": "true" }, String(number));
  const bar = ({ label, tiles, count, right }) =>
    h(
      "li",
      { key: label, "data-right": `${right}` },
      h(
        "span.sb-flex",
        verdict(right),
        tiles.map(tile),
        h("bdi", { class: tiles.length > 0 && "sb-unseen" }, label),
      ),
      h("span.sb-flex", h("i", { style: `--share:${count / most}` }), h("b", String(count))),
    );
  const rows = bars.length > ONE_COLUMN ? Math.ceil(bars.length / 2) : bars.length;
  const halves = [bars.slice(0, rows), bars.slice(rows)].filter((half) => half.length);
  const lists = halves.map((half) => h("ul", half.map(bar)));
  const wordy = bars.some(({ label, tiles }) => !tiles.length && label.length > 16);
  return h("div.sb-spread", { style: `--rows:${rows}`, class: wordy && "sb-wordy" }, lists);
}

/** A pool has a chart for each model. */
function pooled(charts) {
  const [{ counts }] = charts;
  const count = ([label, times]) =>
    h("div", h("dt", String(label)), h("dd", times.toLocaleString("en")));
  const drawn = charts.map(({ svg }) => fitted(svg));
  return h(
    "div.sb-charted",
    h("div.sb-pictures", drawn),
    counts.length > 0 && h("dl.sb-counts.sb-wrap", counts.map(count)),
  );
}

function piece({ text, writing, right, screen }, n) {
  const letter = "ABCD"[n];
  const size = `--scale:${0.3 / Math.sqrt(text.length + 10)}`;
  return h(
    "figure.sb-piece",
    { "aria-label": `Work ${letter}` },
    h("b.sb-letter", { "aria-hidden": "true" }, letter),
    verdict(right),
    text && h("p", { dir: "auto", style: size, class: !writing && "sb-brief" }, text),
    screen && replica(screen),
  );
}
