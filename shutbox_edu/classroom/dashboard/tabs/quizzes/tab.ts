// A quiz: first what to do next, then its marks.

import { button, type Child, h, headRow, linkButton, quietButton, row } from "#engine/dom.ts";
import { select } from "#engine/forms.ts";
import type { Press } from "#engine/link.ts";
import type { PupilMarks, ToTeach } from "#views/classroom/dashboard/tabs/quizzes/tab";
import {
  ask,
  buttons,
  card,
  counted,
  form,
  go,
  hasServer,
  link,
  names,
  note,
  tell,
} from "../../web/parts.ts";
import { byPupil, byQuestion, type Quizzes, sign } from "./tables.ts";
import "./tab.css";

const LESSONS_SHOWN = 3;

const having = (pupils: PupilMarks[], status: string) =>
  pupils.filter((pupil) => pupil.status === status);

/** A press about the quiz on show, for the class or for one pupil. */
function act(app: Quizzes, name: string, pupil?: PupilMarks) {
  const { place, body } = app.view;
  tell(app, name, { class: place.class, quiz: body.address, pupil: pupil?.id });
}

export function said({ view }: Quizzes, press: Press) {
  if (press.do === "clear_quiz") return "The answers have been cleared.";
  const hidden = press.do === "take_back" && !having(view.body.pupils, "Released").length;
  return hidden && "The marks are hidden again, and answers can be changed.";
}

export function draw(app: Quizzes) {
  const { address, problem, pupils, quizzes } = app.view.body;
  if (!address) return note("There are no quizzes here.");
  const opened = pupils.find(({ id, total }) => total && id === app.view.place.pupil);
  if (opened) return onePupil(app, opened);
  const options = quizzes.map(([each, title, begun]): [string, string] => [
    each,
    begun ? `${title} (${begun} begun)` : title,
  ]);
  const begun = pupils.some((pupil) => pupil.total);
  const send = () => tell(app, "send", { page: address });
  const top = h(
    "div.sb-row",
    select(options, address, (quiz) => go(app, { quiz }), { "aria-label": "Quiz" }),
    buttons(
      link(app, "Print", "print", `print/quiz/${address}`),
      begun && button("Export marks", "down", () => act(app, "quiz_marks")),
      app.view.group && button("Send everyone here", "next", send, { kind: !begun && "sb-go" }),
    ),
  );
  if (problem) return [top, h("p.sb-tip", problem)];
  const questions = card("By question", byQuestion(app));
  if (!begun) return [top, notBegun(app), questions];
  return [
    top,
    h("div.sb-columns.sb-halves", progress(app), toTeach(app)),
    card("By pupil", { tools: clearing(app) }, byPupil(app)),
    questions,
  ];
}

function notBegun(app: Quizzes) {
  const { group, page, body } = app.view;
  const look = { target: "_blank", kind: "sb-quiet" };
  return card(
    "Nobody has begun",
    { tools: hasServer(app) && linkButton("Try it", "eye", page.home + body.address, look) },
    h(
      "p",
      group
        ? "Press Send everyone here. Pupils see no marks or answers until you release them."
        : "A child sees their marks when they hand it in. You will see them here.",
    ),
  );
}

function progress(app: Quizzes) {
  const { pupils, shares } = app.view.body;
  const [working, handedIn, released, away] = ["Working", "Handed in", "Released", "Not begun"].map(
    (status) => having(pupils, status),
  );
  const waiting = working.length + handedIn.length;
  const list = (words: string, some: PupilMarks[], after?: string) =>
    some.length > 0 &&
    h("p", h("b", `${words}: `), names(some.map(({ label }) => label)), ". ", after);
  const tools =
    app.view.group &&
    buttons(
      waiting > 0 &&
        button(`Release marks to ${waiting}`, "eye", () => act(app, "release"), { kind: "sb-go" }),
      released.length > 0 && button("Take back", "undo", () => act(app, "take_back")),
    );
  const title = released.length
    ? `${released.length} of ${pupils.length} can see their marks`
    : `${handedIn.length} of ${pupils.length} have handed in`;
  return h(
    "section.sb-card.sb-stack",
    h("h2", title),
    tools,
    list("Still working", working, app.view.group ? "Releasing locks their answers." : ""),
    list("Not begun", away, released.length ? "They can still sit it, and see no answers." : ""),
    shares &&
      h(
        "p",
        h("b", `${shares[0]}% before, and ${shares[1]}% after, `),
        "on the questions that a pupil reached both times.",
      ),
  );
}

function toTeach(app: Quizzes) {
  const { to_teach, is_before, secure, questions } = app.view.body;
  const line = ({ title, address, share, reached, missed }: ToTeach) => {
    const open = () => go(app, { tab: "lessons", lesson: address });
    const figures = ` ${share}% of the marks, from ${counted(reached, "pupil")}`;
    const who = h("details", h("summary", h("b", title), figures), note(names(missed)));
    const way = address && button("Open", "book", open, { "aria-label": `Open ${title}` });
    return h("li.sb-to-teach", { key: title }, who, way);
  };
  const list = (some: ToTeach[]) => h("ul.sb-lines", some.map(line));
  const rest = to_teach.slice(LESSONS_SHOWN);
  const none = questions.some(({ lesson }) => lesson)
    ? `Nothing. No lesson that half of them reached earned under ${secure}% of its marks.`
    : "No question in this quiz names its lesson. By question, below, shows what was missed.";
  return card(
    is_before ? "Teach first" : "Teach again",
    to_teach.length ? list(to_teach.slice(0, LESSONS_SHOWN)) : note(none),
    rest.length > 0 && h("details", h("summary", counted(rest.length, "more lesson")), list(rest)),
  );
}

function clearing(app: Quizzes, pupil?: PupilMarks) {
  const whose: Child = pupil ? h("bdi", pupil.label) : "everyone";
  const body = [
    h("p", "Clear this quiz’s answers and marks for ", h("b", whose), "? This cannot be undone."),
    note("To keep the marks, export them first."),
  ];
  const { place, body: quiz } = app.view;
  const fields = () => ({ class: place.class, quiz: quiz.address, pupil: pupil?.id });
  const confirm = () =>
    form(
      app,
      "Sit it again",
      body,
      ["Clear the answers", "erase", "sb-danger"],
      "clear_quiz",
      fields,
    );
  return quietButton("Sit it again…", "again", () => ask(app, confirm));
}

function onePupil(app: Quizzes, pupil: PupilMarks) {
  const { opened } = app.view.body;
  const lines = opened.map(({ words, given, right, outcome }, place) =>
    row([`${place + 1}. ${words}`, h("bdi", given), sign(outcome), right], place),
  );
  const head = headRow(["Question", "Their answer", "Mark", "Right answer"]);
  const release =
    pupil.status === "Released"
      ? button("Take back", "undo", () => act(app, "take_back", pupil))
      : button("Release their marks", "eye", () => act(app, "release", pupil));
  return [
    buttons(button("Whole class", "back", () => go(app, { pupil: "" }))),
    card(
      `${pupil.label}: ${pupil.total}`,
      { tools: buttons(app.view.group && release, clearing(app, pupil)) },
      note(pupil.version && `Version ${pupil.version}. `, `${pupil.status}.`),
      h("table.sb-quiz-questions", head, h("tbody", lines)),
    ),
  ];
}
