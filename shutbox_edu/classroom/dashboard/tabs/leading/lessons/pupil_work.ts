// One pupil's work on one step, over the grid.

import { button, dialog, h } from "#engine/dom.ts";
import { buttons, note, tell } from "../../../web/parts.ts";
import { replica } from "../replica.ts";
import { STATES, sign } from "./grid.ts";

export function work(app) {
  const { opened } = app.view.body;
  if (!opened) return null;
  const { label, step, state, earlier, later } = opened;
  const look = (pupil) => () => tell(app, "look", { pupil, step });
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
    showing(app, opened),
  );
  const drawn = dialog(`${label}, step ${step + 1}`, () => tell(app, "look_away"), body, foot);
  // It stays open from pupil to pupil, so that the focus stays on Next.
  Object.assign(drawn.props, { key: "work", class: opened.screen && "sb-roomy" });
  return drawn;
}

function answers(app, { id, step, words, first, tries, writing, changed, undrawn }) {
  const again = () => tell(app, "look", { pupil: id, step });
  return [
    h("h3", words),
    first && h("p.sb-first", "First answer: ", h("b", h("bdi", first))),
    tries.length > 0 && note("Other wrong tries: ", h("bdi", tries.join("; "))),
    writing.split("\n").map((one) => one && h("blockquote.sb-written", { dir: "auto" }, one)),
    changed && h("p.sb-tip", "They have changed this since you opened it."),
    changed && button("Read the new words", "book", again),
    undrawn && note("Their screen was not kept, only what they answered."),
  ];
}

function showing(app, { id, step, showable, shown, outdated }) {
  const press = (name) => () => tell(app, name, { pupil: id, step });
  if (shown)
    return buttons(
      outdated && button("Show this newer work", "again", press("put_up")),
      button("Take off the projector", "close", press("take_down"), { key: "wall" }),
    );
  const looks = { key: "wall", kind: "sb-go" };
  const offered = showable && app.view.body.served;
  return buttons(offered && button("Put on the projector", "screen", press("put_up"), looks));
}
