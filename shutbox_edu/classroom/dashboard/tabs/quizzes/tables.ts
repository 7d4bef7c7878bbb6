// A quiz's marks, by pupil and by question.

import { type Child, h, headRow, icon, row } from "#engine/dom.ts";
import { named } from "#engine/screen.ts";
import type {
  PupilMarks,
  QuestionMarks,
  QuizzesView,
} from "#views/classroom/dashboard/tabs/quizzes/tab";
import { counted, go, note, percent, type TabApp } from "../../web/parts.ts";

export type Quizzes = TabApp<QuizzesView>;
type Outcome = PupilMarks["outcomes"][number];

const SIGNS: Record<Outcome, Child> = {
  right: icon("check"),
  nearly: "½",
  wrong: icon("close"),
  skipped: "–",
  unreached: "",
};

const inWords = (outcome: Outcome) => (outcome === "unreached" ? "not reached" : outcome);

export const sign = (outcome: Outcome) =>
  h(
    "span.sb-outcome.sb-centred",
    { role: "img", "aria-label": inWords(outcome), "data-outcome": outcome },
    SIGNS[outcome],
  );

const scrolling = (name: string, table: Child) =>
  h("div.sb-scroll", { tabindex: 0, role: "group", "aria-label": name }, table);

export function byPupil(app: Quizzes) {
  const { pupils, questions, has_before } = app.view.body;
  const line = (pupil: PupilMarks) => {
    const open = { type: "button", onclick: () => go(app, { pupil: pupil.id }) };
    const name = pupil.total
      ? h("button.sb-pupil", open, named(pupil))
      : h("span.sb-named", named(pupil));
    const cells = questions.map((_, place) => pupil.total && sign(pupil.outcomes[place]));
    const before = has_before ? [pupil.before] : [];
    const status = h("small", pupil.status, pupil.from_home && ", at home");
    return row([name, ...before, h("b", pupil.total), ...cells, status], pupil.id);
  };
  const totals = has_before ? ["Before", "After"] : ["Marks"];
  const headings = ["Pupil", ...totals, ...questions.map((_, place) => place + 1), "Status"];
  const key = (outcome: Outcome) =>
    h("span.sb-flex", h("span", { "aria-hidden": "true" }, sign(outcome)), inWords(outcome));
  return [
    h("p.sb-note.sb-flow.sb-outcomes", (Object.keys(SIGNS) as Outcome[]).map(key)),
    scrolling("Marks", h("table.sb-quiz-marks", headRow(headings), h("tbody", pupils.map(line)))),
  ];
}

export function byQuestion({ view: { body } }: Quizzes) {
  const line = (each: QuestionMarks, place: number) => {
    const { words, lesson, marks, reached, share, before, slip } = each;
    const about = [
      h("b", `${place + 1}. ${lesson}`),
      ` (${counted(marks, "mark")})`,
      note(words),
      slip && h("p.sb-problem", `${counted(slip[1], "pupil")}: ${slip[0]}`),
    ];
    const bar = share !== null && h("progress", { value: share, max: 100, "aria-hidden": "true" });
    const was = body.has_before ? [percent(before)] : [];
    return row([about, reached, ...was, [h("b", percent(share)), bar]], place);
  };
  const shares = body.has_before ? ["Before", "After"] : ["Marks earned"];
  const head = headRow(["Question", "Reached by", ...shares]);
  const table = h("table.sb-quiz-questions", head, h("tbody", body.questions.map(line)));
  return scrolling("Questions", table);
}
