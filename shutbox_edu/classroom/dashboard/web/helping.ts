// What Today and Sums say about a pupil who needs help.

import { h } from "#engine/dom.ts";
import { focusButton, focusNote } from "./focus.ts";
import { buttons, counted, cross, note, pupilButton, sheetLink } from "./parts.ts";

export function helpFor(app, pupil) {
  const fact = ({ sum, wrong }) => {
    const slips = wrong.length ? wrong.map((said) => h("div", cross(), said)) : "Not answered";
    return h("div", { key: sum }, h("dt", sum), h("dd", slips));
  };
  const start = { pupils: [pupil.id], facts: pupil.offered };
  const focus = pupil.offered.length > 0 && focusButton(app, pupil.label, start);
  return [
    h("div.sb-row", pupilButton(app, pupil), pupil.level && h("small.sb-note", pupil.level)),
    focusNote(app, pupil.id),
    pupil.facts.length > 0 && h("dl.sb-slips", pupil.facts.map(fact)),
    pupil.more > 0 && note(`and ${counted(pupil.more, "more fact")}`),
    pupil.next && h("p.sb-try", h("b", `Try for ${pupil.facts[0].sum}. `), pupil.next),
    pupil.sheet && buttons(focus, sheetLink(app, pupil.label, pupil.sheet)),
  ];
}
