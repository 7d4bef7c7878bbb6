// All that is shown under plain Voila until the teacher's key has been given.

import { button, h, icon } from "#engine/dom.ts";
import { field, input, submits } from "#engine/forms.ts";
import type { App } from "#engine/screen.ts";
import type { LockedView } from "#views/classroom/dashboard/lock";
import { type FrameUi, note } from "./parts.ts";

export function askForKey({ ui, view, set, send }: App<LockedView, FrameUi>) {
  const hidden = { type: "password", spellcheck: "false", "data-next": true };
  const typed = input(ui.key ?? "", (key) => set({ key }), hidden);
  return h(
    "form.sb-card.sb-stack.sb-lock",
    submits(() => send("unlock", { key: ui.key ?? "" })),
    h(view.page.served ? "h1" : "h2", icon("key"), " This page is for the teacher"),
    field("Teacher’s key", typed),
    h("p.sb-problem", { role: "alert" }, view.problem),
    button("Open", "next", null, { kind: "sb-go", type: "submit" }),
    note(
      "Start Shut the Box from its icon, on the computer that keeps the classes. ",
      "The key is under This laptop.",
    ),
  );
}
