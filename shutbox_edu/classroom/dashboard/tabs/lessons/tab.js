// The class's dice, and how each lesson is going.

import { button, h, picture } from "#engine/dom.js";
import { select } from "#engine/forms.js";
import { card, chart, counted, cross, go, link, named, note, tell } from "../../web/parts.js";

const KINDS = { prediction: "Prediction", question: "Question", exit: "Exit question" };
const SHEETS = { boards: "Paper boards", tally: "Tally sheet", grid: "Grid sheet" };

export function dice({ view: { body } }) {
  return card(
    "The class’s dice",
    { tools: h("b", null, body.words) },
    note(
      "Only two fair dice thrown on screen count here. Typed-in dice, single dice, ",
      "the mystery die and rolls that practice chose are left out.",
    ),
    h("div.sb-columns", null, picture(body.svg), picture(body.table, "div.sb-numbers")),
  );
}

/** How many gave each answer. */
export function bars({ answers, crossed = [] }) {
  const most = Math.max(...answers.map(([, count]) => count));
  const bar = ([answer, count]) =>
    h(
      "li",
      { key: answer, class: crossed.includes(answer) && "sb-crossed" },
      h("span", null, crossed.includes(answer) && cross(), h("bdi", null, answer)),
      h("span", null, h("i", { style: `width: ${(100 * count) / most}%` })),
      h("b", null, String(count)),
    );
  return h("ul.sb-tally-bars", null, answers.map(bar));
}

export function lessons(app) {
  const { group, body } = app.view;
  const { address, pupils, questions, pools } = body;
  if (!address) return note("There are no lessons here.");
  const options = body.lessons.map(([each, title, begun]) => [
    each,
    begun ? `${title} (${begun} of ${pupils.length} begun)` : title,
  ]);
  const send = () => tell(app, "send", { page: address });
  const pool = (each, key) => card("Pooled results", { key }, note(each.words), chart(each));
  return [
    h(
      "div.sb-row",
      null,
      select(options, address, (lesson) => go(app, { lesson }), { "aria-label": "Lesson" }),
      h(
        "div.sb-buttons",
        null,
        link(app, "Plan", "print", `print/plan/${address}`),
        body.sheets.map((sheet) => link(app, SHEETS[sheet], "print", `print/${sheet}`)),
        group && button("Send everyone here", "next", send, { kind: "sb-go" }),
      ),
    ),
    h(
      "div.sb-columns",
      null,
      h(
        "div.sb-stack",
        null,
        card(
          "Answers",
          null,
          questions.length
            ? h(
                "ul.sb-lines",
                null,
                questions.map((asked) => question(asked, pupils.length)),
              )
            : note("Predictions and answers will show here as they come in."),
        ),
        pools.map(pool),
      ),
      progress(pupils),
    ),
  ];
}

function question(asked, size) {
  const { kind, answered, right, wrong } = asked;
  const common = wrong.map(([answer, count]) => `“${answer}” from ${counted(count, "pupil")}`);
  return h(
    "li.sb-stack.sb-asked",
    { key: kind + asked.question },
    h("h3", null, h("small", null, KINDS[kind]), asked.question),
    note(`${answered} of ${size} have answered.`, right && ` ${right[0]} right first time.`),
    bars(asked),
    kind !== "prediction" &&
      common.length > 0 &&
      h("p.sb-try", null, h("b", null, "Common wrong answers: "), common.join("; ")),
  );
}

function progress(pupils) {
  const exit = ([right, marked]) =>
    right === marked
      ? h("b.sb-on", null, "Exit right")
      : h("b.sb-problem", null, marked > 1 ? `Exit ${right} of ${marked}` : "Exit wrong");
  const row = (pupil) =>
    h(
      "li.sb-row",
      { key: pupil.id },
      h("span.sb-named", null, named(pupil)),
      pupil.exit && exit(pupil.exit),
      h("span.sb-note", null, pupil.progress?.words ?? "–"),
    );
  const finished = pupils.filter((pupil) => pupil.progress?.done).length;
  return card(
    "Progress",
    { tools: h("b", null, `${finished} of ${pupils.length} finished`) },
    h("ul.sb-lines", null, pupils.map(row)),
  );
}
