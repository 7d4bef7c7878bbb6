// What a quiz's scripts are given: Python's view, and the page's scratch state.

import type { App } from "#engine/screen.ts";
import type { QuizView } from "#views/lessons/quiz/view";
import type { Lesson } from "../../web/app.ts";

/** `kept` is the text that Python was last sent. */
export type Quiz = App<Required<QuizView>, Lesson["ui"] & { kept: string }>;

/** To a question, counted from 0, or to the list that follows them. What is typed goes too. */
export function go({ view, ui, send }: Quiz, to: number) {
  send("go", { to, text: view.quiz.typing?.open ? ui.typed : null });
}
