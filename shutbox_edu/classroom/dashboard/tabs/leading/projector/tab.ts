// The projector. Python sends it no names, and no right answer until the teacher asks.

import { h, icon, picture } from "#engine/dom.ts";
import { select } from "#engine/forms.ts";
import { chartData } from "../../../web/exporting.ts";
import { note, tell, top } from "../../../web/parts.ts";
import { paceButtons } from "../pacing.ts";
import { remote } from "../projecting.ts";
import { replay } from "../replays.ts";
import { replica } from "../replica.ts";
import { madeSlide } from "../showcases.ts";
import { columns, spread, verdict } from "./charts.ts";
import "./tab.css";

export function draw(app, room) {
  const { group, body } = app.view;
  const options = [["", "All our dice"], ...body.lessons];
  const pick = (lesson) => tell(app, "show", { lesson });
  const picker = select(options, body.remote.lesson, pick, { "aria-label": "Show" });
  const data = body.data && chartData(app, body.remote.lesson, body.data);
  return [
    top(app, group ? h("bdi", group.name) : "Our results", data, group && picker, room),
    slide(app, body),
    remote(app, body.remote, paceButtons(app, body.pacing, body.remote.step + 1)),
  ];
}

function slide(app, { remote: { lesson, step, part }, words, ask, count, answer, ...shown }) {
  const { pictures, screen, bars, charts, pieces, showcase } = shown;
  const middle = [
    pictures.length > 0 && h("div.sb-illustrations", pictures.map(fitted)),
    screen && replica(app, screen),
    showcase && madeSlide(app, showcase),
    shown.replay && replay(shown.replay),
    bars.length > 0 && spread(bars),
    charts.length > 0 && h("div.sb-rivals", charts.map(columns)),
    pieces.length > 0 &&
      h(
        "div.sb-pieces",
        { "data-count": pieces.length },
        pieces.map((each, n) => piece(app, each, n)),
      ),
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

const fitted = (markup) => picture(markup, "div.sb-enlarged");

function piece(app, { text, writing, right, screen }, n) {
  const letter = "ABCD"[n];
  const spaced = text.replaceAll("\n", "\n\n"); // A pupil's writing from two devices.
  const size = `--scale:${0.36 / Math.sqrt(spaced.length + 10 + 60 * (spaced.length - text.length))}`;
  return h(
    "figure.sb-piece",
    { "aria-label": `Work ${letter}` },
    h("b.sb-letter", { "aria-hidden": "true" }, letter),
    verdict(right),
    text && h("p", { dir: "auto", style: size, class: !writing && "sb-brief" }, spaced),
    screen && replica(app, screen),
  );
}
