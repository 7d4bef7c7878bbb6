// One pupil's work on one step, over the grid.

import { button, dialog, h } from "#engine/dom.ts";
import type { PupilWork } from "#views/classroom/dashboard/tabs/leading/lessons/pupil_work";
import { withSumsInOrder } from "../../../../../lessons/web/written.ts";
import { buttons, note, tell } from "../../../web/parts.ts";
import { replica } from "../replica.ts";
import { STATES, sign } from "./grid.ts";
import type { Lessons } from "./tab.ts";

export function pupilWork(app: Lessons) {
  const { opened } = app.view.body;
  if (!opened) return null;
  const { label, step, state, earlier, later } = opened;
  const look = (pupil: string) => () => tell(app, "look", { pupil, step });
  const body = h(
    "div.sb-opened.sb-dialog-body",
    { tabindex: 0 },
    h("div.sb-stack", h("p.sb-said", sign(state), STATES[state][0]), answers(app, opened)),
    opened.screen && replica(app, opened.screen),
  );
  const foot = h(
    "div.sb-dialog-foot.sb-flex",
    buttons(
      button("Previous pupil", "back", look(earlier), { off: !earlier, kind: "sb-terse" }),
      button("Next pupil", "next", look(later), { off: !later, kind: "sb-terse" }),
    ),
    h("p.sb-problem", { role: "alert" }, app.view.page.refusal),
    projectorButtons(app, opened),
  );
  const drawn = dialog(
    `${label}, ${app.view.body.steps[step].name}`,
    () => tell(app, "look_away"),
    body,
    foot,
  );
  // It stays open from pupil to pupil, so that the focus stays on Next.
  Object.assign(drawn.props, {
    key: "work",
    class: opened.screen ? "sb-roomy" : opened.verdict && "sb-for-code",
  });
  return drawn;
}

function answers(
  app: Lessons,
  { id, step, words, first, tries, writing, verdict, changed, undrawn }: PupilWork,
) {
  const again = () => tell(app, "look", { pupil: id, step });
  return [
    h("h3", words),
    first && h("p.sb-first", "First answer: ", h("b", h("bdi", first))),
    tries.length > 0 && note("Other wrong tries: ", h("bdi", tries.join("; "))),
    verdict && h("p", verdict),
    verdict
      ? writing && h("pre.sb-written.sb-code", { tabindex: 0 }, writing)
      : writing
          .split("\n")
          .map((one) => one && h("blockquote.sb-written", { dir: "auto" }, withSumsInOrder(one))),
    changed && h("p.sb-tip", "They have changed this since you opened it."),
    changed && button(verdict ? "Read the new code" : "Read the new words", "book", again),
    undrawn && note("Their screen was not kept, only what they answered."),
  ];
}

function projectorButtons(app: Lessons, { id, step, showable, shown, outdated }: PupilWork) {
  const press = (name: string) => () => tell(app, name, { pupil: id, step });
  if (shown)
    return buttons(
      outdated && button("Show this newer work", "again", press("put_up")),
      button("Take off the projector", "close", press("take_down"), { key: "projector" }),
    );
  const looks = { key: "projector", kind: "sb-go" };
  const offered = showable && app.view.body.served;
  return buttons(offered && button("Put on the projector", "screen", press("put_up"), looks));
}
