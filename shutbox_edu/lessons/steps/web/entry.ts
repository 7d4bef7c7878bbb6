// An answer to type.

import { button, h } from "#engine/dom.ts";
import { field, input, submits } from "#engine/forms.ts";
import { phrase } from "#engine/phrases.ts";
import type { AnswerBox } from "#views/lessons/steps/questions";
import type { Lesson } from "../../web/app.ts";
import "./entry.css";

export const isAnswer = true;
export const loose = () => true;

export default function entry({ ui, send, set }: Lesson, { note, open, text, label }: AnswerBox) {
  const submit = () => open && ui.typed?.trim() && send("step", { action: "type", text: ui.typed });
  const props = {
    maxlength: 40,
    readonly: !open,
    autocapitalize: "off",
    dir: "ltr",
    "data-next": open,
  };
  const box = input(open ? (ui.typed ?? "") : text, (typed) => set({ typed }), props);
  return h(
    "form.sb-entry",
    submits(submit),
    field(note ? phrase("{label} ({note})", { label, note }) : label, box, "answer"),
    button(
      phrase("Check"),
      "check",
      null,
      open ? { type: "submit", kind: "sb-go" } : { off: true },
    ),
  );
}
