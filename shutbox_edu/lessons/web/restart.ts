// "Start again" loses work, so it asks first. The big button, Enter and Escape all keep the work.

import { button, dialog, h } from "#engine/dom.ts";

export const askToRestart = ({ set }) => set({ restarting: true });

export function restartDialog({ view, ui, set, send }) {
  if (!ui.restarting) return null;
  const close = () => set({ restarting: false });
  const restart = () => {
    close();
    send("restart");
  };
  const words = view.alone
    ? "This clears what you have done in this step."
    : "This clears all your answers in this lesson.";
  return dialog(
    "Start again?",
    close,
    h("div.sb-dialog-body", h("p", words)),
    h(
      "div.sb-dialog-foot.sb-flex",
      button("Clear it", "erase", restart, { kind: "sb-danger" }),
      button("Keep my work", "check", close, { kind: "sb-go", autofocus: true }),
    ),
  );
}
