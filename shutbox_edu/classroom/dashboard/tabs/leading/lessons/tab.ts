// How each lesson is going.

import { button, h, linkButton, quietButton } from "#engine/dom.ts";
import { select } from "#engine/forms.ts";
import type {
  AskedView,
  LessonsView,
  PupilRow,
} from "#views/classroom/dashboard/tabs/leading/lessons/tab";
import type { ResultsChart } from "#views/classroom/dashboard/tabs/leading/results";
import type { TabApp } from "../../../web/parts.ts";
import {
  ask,
  buttons,
  card,
  chart,
  counted,
  cross,
  go,
  hasServer,
  link,
  note,
  pupilLine,
  tell,
} from "../../../web/parts.ts";
import { sending } from "../../../web/sending.ts";
import { chartData, exportAnswers } from "../exporting.ts";
import { type PacingUi, pacingCard } from "../pacing.ts";
import { remote } from "../projecting.ts";
import { type GalleryUi, showcaseCard } from "../showcases.ts";
import { grid, legend } from "./grid.ts";
import { pupilWork } from "./pupil_work.ts";
import "./tab.css";

export type Lessons = TabApp<
  LessonsView,
  PacingUi & GalleryUi & { cell: [row: number, step: number] }
>;

const KINDS: Record<string, string> = {
  prediction: "Prediction",
  question: "Question",
  exit: "Exit question",
};
const SHEETS: Record<string, string> = {
  boards: "Paper boards",
  tally: "Tally sheet",
  grid: "Grid sheet",
};

export function draw(app: Lessons) {
  const { group, body } = app.view;
  const { address, pupils, questions, pools } = body;
  if (!address) return note("There are no lessons here.");
  const options = body.lessons.map(([each, title, begun]): [string, string] => [
    each,
    begun ? `${title} (${begun} of ${pupils.length} begun)` : title,
  ]);
  const send = () => tell(app, "send", { page: address });
  // A pool has a chart for each of its models, but one set of data.
  const data = ({ pool }: ResultsChart, key: number) =>
    key === pools.findIndex((each) => each.pool.join() === pool.join()) &&
    chartData(app, address, pool);
  const pool = (each: ResultsChart, key: number) =>
    card(
      "Pooled results",
      { key, tools: data(each, key) },
      note(each.words),
      each.flat ? [h("h3", each.title), bars(each.counts)] : chart(each),
    );
  const pick = (lesson: string) => go(app, { lesson });
  const picker = select(options, address, pick, { "aria-label": "Lesson" });
  const tools = buttons(
    link(app, "Plan", "print", `print/plan/${address}`),
    body.has_app && link(app, "Pupils’ sheet", "print", `print/sheet/${address}`),
    address.startsWith("lessons/") && link(app, "Unit map", "print", `print/map/${address}`),
    body.sheets.map((sheet) => link(app, SHEETS[sheet], "print", `print/${sheet}`)),
    group && body.notebook && toNotebook(app),
    group && body.has_app && button("Send everyone here", "next", send, { kind: "sb-go" }),
  );
  const asked = questions.map((each) => question(app, each));
  const waiting = note("Predictions and answers will show here as they come in.");
  const zip = `notebooks/${app.view.place.class}`;
  const exporting = {
    tools: buttons(
      body.has_notebooks && link(app, "Download notebooks", "down", zip, { download: "" }),
      pupils.some((pupil) => pupil.progress) && exportAnswers(app, address),
    ),
  };
  const answers = card("Answers", exporting, asked.length ? h("ul.sb-lines", asked) : waiting);
  return [
    h("div.sb-row", picker, body.served && tools),
    body.problem && h("p.sb-tip", body.problem),
    pacingCard(app, body.pacing),
    body.steps.length > 0 && pupils.length > 0 && everyone(app),
    group && body.served && projector(app),
    body.showcases.map((each) => showcaseCard(app, address, each)),
    h(
      "div.sb-columns",
      answers,
      h("div.sb-stack", pools.map(pool), body.problem && progress(pupils)),
    ),
    pupilWork(app),
  ];
}

function toNotebook(app: Lessons) {
  const { download, body } = app.view;
  const send = () =>
    download?.ready ? tell(app, "send", { page: body.notebook }) : ask(app, sending(true));
  return (
    download && button("Send to the notebook", "code", send, { kind: body.has_app ? "" : "sb-go" })
  );
}

function everyone(app: Lessons) {
  const { pupils } = app.view.body;
  return h(
    "section.sb-card.sb-stack.sb-tight",
    { "aria-label": "Everyone’s work" },
    grid(app),
    h("div.sb-row", legend(), app.view.body.has_app && finished(pupils)),
  );
}

function projector(app: Lessons) {
  return h(
    "section.sb-card.sb-row.sb-tight.sb-steer-wall",
    h("h2", "Projector"),
    remote(app, app.view.body.remote),
    secondWindow(app),
  );
}

function secondWindow(app: Lessons) {
  const looks = { kind: "sb-quiet", target: "shutbox-projector" };
  const address = `${app.view.page.home}teacher#tab=wall`;
  return hasServer(app) && linkButton("New window", "screen", address, looks);
}

function finished(pupils: PupilRow[]) {
  const count = pupils.filter((pupil) => pupil.progress?.done).length;
  return h("b", `${count} of ${pupils.length} finished`);
}

function question(app: Lessons, asked: AskedView) {
  const { kind, answered, right, wrong, step } = asked;
  const { address: lesson, pupils, served } = app.view.body;
  const size = pupils.length;
  const show = () => tell(app, "show", { lesson, step, part: "answers" });
  const shows = app.view.group && served && step !== null;
  const project =
    shows &&
    quietButton("Show", "screen", show, { "aria-label": `Show step ${step + 1} on the projector` });
  const common = wrong.map(([answer, count]) => `“${answer}” from ${counted(count, "pupil")}`);
  return h(
    "li.sb-stack.sb-asked",
    { key: kind + asked.question },
    h("div.sb-row", h("h3", h("small", KINDS[kind]), asked.question), project),
    note(`${answered} of ${size} have answered.`, right && ` ${right[0]} right first time.`),
    bars(asked.answers, asked.crossed),
    kind !== "prediction" &&
      common.length > 0 &&
      h("p.sb-try", h("b", "Common wrong answers: "), common.join("; ")),
  );
}

function progress(pupils: PupilRow[]) {
  const exit = ([right, marked]: [number, number]) =>
    right === marked
      ? h("b.sb-on", "Exit right")
      : h("b.sb-problem", marked > 1 ? `Exit ${right} of ${marked}` : "Exit wrong");
  const reached = ({ progress }: PupilRow) => h("span.sb-note", progress?.words ?? "–");
  const row = (pupil: PupilRow) => pupilLine(pupil, pupil.exit && exit(pupil.exit), reached(pupil));
  const tools = finished(pupils);
  return card("Progress", { tools }, h("ul.sb-lines", pupils.map(row)));
}

/** How many gave each answer. */
function bars(answers: [string, number][], crossed: string[] = []) {
  const most = Math.max(...answers.map(([, count]) => count));
  const bar = ([answer, count]: [string, number]) =>
    h(
      "li",
      { key: answer, class: crossed.includes(answer) && "sb-crossed" },
      h("span", crossed.includes(answer) && cross(), h("bdi", answer)),
      h("span", h("i", { style: `width: ${(100 * count) / most}%` })),
      h("b", String(count)),
    );
  return h("ul.sb-tally-bars", answers.map(bar));
}
