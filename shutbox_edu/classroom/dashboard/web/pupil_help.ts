// What Today and Sums say about a pupil who needs help.

import { h } from "#engine/dom.ts";
import type { PupilHelp, Slips } from "#views/classroom/dashboard/pupil_help";
import { type FocusApp, focusButton, focusNote } from "../focus/form.ts";
import { buttons, counted, cross, note, pupilButton, sheetLink } from "./parts.ts";

export function helpFor(app: FocusApp, pupil: PupilHelp) {
  const fact = ({ sum, wrong }: Slips) => {
    const slips = wrong.length ? wrong.map((said) => h("div", cross(), said)) : "Not answered";
    return h("div", { key: sum }, h("dt.sb-small-tile", sum), h("dd", slips));
  };
  const start = { pupils: [pupil.id], facts: pupil.to_focus_on };
  const focus = pupil.to_focus_on.length > 0 && focusButton(app, pupil.label, start);
  return [
    h("div.sb-row", pupilButton(app, pupil), pupil.level && h("small.sb-note", pupil.level)),
    focusNote(app, pupil.id),
    pupil.facts.length > 0 && h("dl.sb-slips", pupil.facts.map(fact)),
    pupil.more > 0 && note(`and ${counted(pupil.more, "more fact")}`),
    pupil.advice && h("p.sb-try", h("b", `Try for ${pupil.facts[0].sum}. `), pupil.advice),
    pupil.sheet && buttons(focus, sheetLink(app, pupil.label, pupil.sheet)),
  ];
}
