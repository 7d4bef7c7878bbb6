// "Start again" loses work, so it asks first. The big button, Enter and Escape all keep the work.

import { button, dialog, h } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import type { Lesson } from "./app.ts";

export const askToRestart = ({ set }: Lesson) => set({ restarting: true });

export function restartDialog({ view, ui, set, send }: Lesson, loses?: string) {
  if (!ui.restarting) return null;
  const close = () => set({ restarting: false });
  const restart = () => {
    close();
    send("restart");
  };
  const words = view.alone
    ? phrase("This clears what you have done in this step.")
    : phrase("This clears all your answers in this lesson.");
  return dialog(
    phrase("Start again?"),
    close,
    h("div.sb-dialog-body", h("p", loses ?? words)),
    h(
      "div.sb-dialog-foot.sb-flex",
      button(phrase("Clear it"), "erase", restart, { kind: "sb-danger" }),
      button(phrase("Keep my work"), "check", close, { kind: "sb-go", autofocus: true }),
    ),
  );
}
