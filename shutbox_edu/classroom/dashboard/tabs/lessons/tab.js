// How each lesson is going.

import { button, h } from "#engine/dom.js";
import { select } from "#engine/forms.js";
import { buttons, card, chart, counted, go, link, note, pupilLine, tell } from "../../web/parts.js";
import { bars } from "../../web/results.js";
import "./tab.css";

const KINDS = { prediction: "Prediction", question: "Question", exit: "Exit question" };
const SHEETS = { boards: "Paper boards", tally: "Tally sheet", grid: "Grid sheet" };

export function draw(app) {
  const { group, body } = app.view;
  const { address, pupils, questions, pools } = body;
  if (!address) return note("There are no lessons here.");
  const options = body.lessons.map(([each, title, begun]) => [
    each,
    begun ? `${title} (${begun} of ${pupils.length} begun)` : title,
  ]);
  const send = () => tell(app, "send", { page: address });
  const pool = (each, key) => card("Pooled results", { key }, note(each.words), chart(each));
  const pick = (lesson) => go(app, { lesson });
  const picker = select(options, address, pick, { "aria-label": "Lesson" });
  const tools = buttons(
    link(app, "Plan", "print", `print/plan/${address}`),
    body.sheets.map((sheet) => link(app, SHEETS[sheet], "print", `print/${sheet}`)),
    group && button("Send everyone here", "next", send, { kind: "sb-go" }),
  );
  const asked = questions.map((each) => question(each, pupils.length));
  const waiting = note("Predictions and answers will show here as they come in.");
  const answers = card("Answers", asked.length ? h("ul.sb-lines", asked) : waiting);
  return [
    h("div.sb-row", picker, tools),
    h("div.sb-columns", h("div.sb-stack", answers, pools.map(pool)), progress(pupils)),
  ];
}

function question(asked, size) {
  const { kind, answered, right, wrong } = asked;
  const common = wrong.map(([answer, count]) => `“${answer}” from ${counted(count, "pupil")}`);
  return h(
    "li.sb-stack.sb-asked",
    { key: kind + asked.question },
    h("h3", h("small", KINDS[kind]), asked.question),
    note(`${answered} of ${size} have answered.`, right && ` ${right[0]} right first time.`),
    bars(asked.answers, asked.crossed),
    kind !== "prediction" &&
      common.length > 0 &&
      h("p.sb-try", h("b", "Common wrong answers: "), common.join("; ")),
  );
}

function progress(pupils) {
  const exit = ([right, marked]) =>
    right === marked
      ? h("b.sb-on", "Exit right")
      : h("b.sb-problem", marked > 1 ? `Exit ${right} of ${marked}` : "Exit wrong");
  const reached = ({ progress }) => h("span.sb-note", progress?.words ?? "–");
  const row = (pupil) => pupilLine(pupil, pupil.exit && exit(pupil.exit), reached(pupil));
  const finished = pupils.filter((pupil) => pupil.progress?.done).length;
  const tools = h("b", `${finished} of ${pupils.length} finished`);
  return card("Progress", { tools }, h("ul.sb-lines", pupils.map(row)));
}
