// The screens that are about the whole quiz: its start, the list of its questions, and its marks.

import { animal } from "#engine/company.ts";
import { button, h, icon, linkButton } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { handIn } from "#engine/screen.ts";
import type { QuizPart, Sharer } from "#views/lessons/quiz/view";
import { go, type Quiz } from "./app.ts";

type State = QuizPart["questions"][number];

/** An answer that is not marked yet has a dot, since a tick would say that it is right. */
const SIGNS: Partial<Record<State, string>> = { answered: "dot", right: "check", wrong: "close" };

function said(state: State, number: number) {
  if (state === "answered") return phrase("Question {number}: answered", { number });
  if (state === "right") return phrase("Question {number}: right", { number });
  if (state === "nearly") return phrase("Question {number}: nearly right", { number });
  if (state === "wrong") return phrase("Question {number}: wrong", { number });
  return phrase("Question {number}: not answered", { number });
}

function questionKeys(app: Quiz) {
  const key = (state: State, place: number) => {
    const sign = SIGNS[state];
    const props = {
      type: "button",
      "data-state": state,
      "aria-label": said(state, place + 1),
      onclick: () => go(app, place),
    };
    const mark = h("span.sb-centred", sign ? icon(sign) : state === "nearly" && "½");
    return h("button.sb-question-key.sb-pile", props, h("b", place + 1), mark);
  };
  return h("div.sb-question-keys.sb-wrap", app.view.quiz.questions.map(key));
}

/** What lies on the felt: over the words, and under them. */
export function onTheFelt(app: Quiz) {
  const { quiz, page } = app.view;
  const sign = (name: string) =>
    h("div.sb-quiz-sign.sb-centred", page.picture ? animal(page.picture) : null, icon(name));
  const star = (share: number) => h("span", { class: share < 1 && "sb-half-star" }, "★");
  const stars = h("p.sb-quiz-stars", { "aria-hidden": "true" }, quiz.stars.map(star));
  if (quiz.screen === "start") return [sign("pencil"), sharers(app)];
  if (quiz.screen === "sent") return [sign("flag"), sharers(app)];
  if (quiz.screen === "marks")
    return [quiz.stars.length > 0 && stars, [questionKeys(app), sharers(app)]];
  return [atAStop(app) && sign("flag"), questionKeys(app)];
}

function sharers({ view, send }: Quiz) {
  const one = ({ label, badge, on, handed_in }: Sharer, child: number) =>
    h(
      "button.sb-button",
      { type: "button", "aria-pressed": String(on), onclick: () => send("swap", { child }) },
      animal(badge),
      h("bdi.sb-clipped", label),
      handed_in && icon("flag"),
    );
  const group = { role: "group", "aria-label": phrase("Whose turn is it?") };
  const children = view.quiz.sharers;
  return children.length > 1 && h("div.sb-quiz-sharers.sb-wrap", group, children.map(one));
}

const atAStop = ({ view: { quiz } }: Quiz) => quiz.stops.includes(quiz.left + 1);

export function wholeQuizButtons(app: Quiz) {
  const { view, send } = app;
  const { screen, audience, left, sharers } = view.quiz;
  const main = { kind: "sb-go", "data-next": true };
  if (screen === "start") return button(phrase("Start"), "play", () => go(app, 0), main);
  if (screen === "list") {
    const more = atAStop(app);
    // A child who cannot read follows the gold button, which must not lead past their age's stop.
    const goesOn = more && !view.infants;
    return [
      button(phrase("Back"), "back", () => go(app, left), { kind: "sb-quiet sb-terse" }),
      // Enter has just led here, so it must not also hand in.
      button(phrase("Hand in"), "flag", () => send("hand_in"), { kind: !goesOn && "sb-go" }),
      more && button(phrase("Try more"), "next", () => go(app, left + 1), goesOn ? main : {}),
    ];
  }
  const waiting = screen === "sent" ? sharers.findIndex((each) => !each.handed_in) : -1;
  const homeIsNext = waiting < 0 && audience !== "homework";
  return [
    screen === "sent" &&
      audience !== "homework" &&
      button(phrase("Go back"), "undo", () => send("reopen")),
    screen === "marks" &&
      audience === "alone" &&
      button(phrase("Try again"), "again", () => app.set({ restarting: true })),
    waiting >= 0
      ? button(phrase("Next child"), "swap", () => send("swap", { child: waiting }), main)
      : view.page.served &&
        linkButton(phrase("All done"), "home", view.page.home, { kind: homeIsNext && "sb-go" }),
    handIn(app, "sb-go"),
  ];
}
