// The projector. Python sends it no names, and no right answer until the teacher asks.

import { type Child, h, icon, picture } from "#engine/dom.ts";
import { select } from "#engine/forms.ts";
import { phrase } from "#engine/phrases.ts";
import type { ChosenWork } from "#views/classroom/dashboard/tabs/leading/projector/shown_work";
import type { ProjectorView } from "#views/classroom/dashboard/tabs/leading/projector/tab";
import { withSumsInOrder } from "../../../../../lessons/web/written.ts";
import type { TabApp } from "../../../web/parts.ts";
import { note, tell, top } from "../../../web/parts.ts";
import type { RollingUi } from "../../games/everyones-box.ts";
import { wall } from "../../games/wall.ts";
import { chartData } from "../exporting.ts";
import { type PacingUi, paceButtons } from "../pacing.ts";
import { remote } from "../projecting.ts";
import { replay } from "../replays.ts";
import { replica } from "../replica.ts";
import { type GalleryUi, showcaseSlide } from "../showcases.ts";
import { columns, spread, verdict } from "./charts.ts";
import "./tab.css";

type Projector = TabApp<ProjectorView, PacingUi & GalleryUi & RollingUi>;

export function draw(app: Projector, room: Child) {
  const { group, body } = app.view;
  const options: [string, string][] = [
    ["", "All our dice"],
    ["together", "Our games"],
    ...body.lessons,
  ];
  const pick = (lesson: string) => tell(app, "show", { lesson });
  const picker = select(options, body.remote.lesson, pick, { "aria-label": "Show" });
  const data = body.data && chartData(app, body.remote.lesson, body.data);
  return [
    top(app, group ? h("bdi", group.name) : phrase("Our results"), data, group && picker, room),
    body.games
      ? wall(app, body.games)
      : [
          slide(app, body),
          remote(app, body.remote, paceButtons(app, body.pacing, (body.remote.step ?? 0) + 1)),
        ],
  ];
}

function slide(
  app: Projector,
  { remote: { lesson, step, part }, words, ask, count, answer, ...shown }: ProjectorView,
) {
  const { pictures, screen, bars, charts, chosen, showcase } = shown;
  const middle = [
    pictures.length > 0 && h("div.sb-illustrations", pictures.map(fitted)),
    screen && replica(app, screen),
    showcase && showcaseSlide(app, lesson, showcase),
    shown.replay && replay(shown.replay),
    bars.length > 0 && spread(bars),
    charts.length > 0 && h("div.sb-rivals", charts.map(columns)),
    chosen.length > 0 &&
      h(
        "div.sb-pieces",
        { "data-count": chosen.length },
        chosen.map((each, n) => chosenWork(app, each, n)),
      ),
  ].filter(Boolean);
  return h(
    "section.sb-card.sb-slide.sb-column",
    { key: `${lesson} ${step} ${part}`, class: !middle.length && "sb-just-words" },
    h("h2", { class: words.length > 90 && "sb-wordy" }, words),
    middle.length > 0 && h("div.sb-shown", middle),
    ask && h("p.sb-ask", icon("people"), " ", ask),
    h(
      "p.sb-revealed",
      { role: "status", class: answer && "sb-ask" },
      answer && [icon("check"), " ", answer],
    ),
    count && note(count),
  );
}

const fitted = (markup: string) => picture(markup, "div.sb-enlarged.sb-column");

function chosenWork(app: Projector, { text, writing, code, right, screen }: ChosenWork, n: number) {
  // Translators: the letters that tell four pieces of work apart.
  const letter = [phrase("A"), phrase("B"), phrase("C"), phrase("D")][n];
  const spaced = text.replaceAll("\n", "\n\n"); // A pupil's writing from two devices.
  const size = `--scale:${0.36 / Math.sqrt(spaced.length + 10 + 60 * (spaced.length - text.length))}`;
  return h(
    "figure.sb-piece",
    { "aria-label": phrase("Work {letter}", { letter }) },
    h("b.sb-letter", { "aria-hidden": "true" }, letter),
    verdict(right),
    text &&
      h("p", { dir: "auto", style: size, class: !writing && "sb-brief" }, withSumsInOrder(spaced)),
    code && h("pre.sb-code", { style: fitting(code) }, code.trimEnd()),
    screen && replica(app, screen),
  );
}

/** Code keeps its lines, so its type is as large as they allow. */
function fitting(code: string) {
  const lines = code.trimEnd().split("\n");
  const widest = Math.max(...lines.map((line) => line.length));
  return `--letters:${Math.max(widest, 24)};--lines:${Math.max(lines.length, 5)}`;
}
