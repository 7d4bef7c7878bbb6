// Who has which focus, with a button to end each and to put it back.

import { button, h } from "#engine/dom.ts";
import type { CurrentFocus } from "#views/classroom/dashboard/focus/view";
import type { NamedPupil } from "#views/classroom/dashboard/tab";
import { factNames, names, note, tell } from "../web/parts.ts";
import { type FocusApp, focusFields, focusOf } from "./form.ts";

/** One that has just been ended keeps its place: nothing moves, and it can be put back. */
export interface EndedFocuses {
  ended: Map<string, CurrentFocus>;
}

/** Everyone's, or `only` one pupil's. */
export function focusList(app: FocusApp<EndedFocuses>, only?: NamedPupil | null) {
  const everyones = app.view.body.focus.current;
  const current = only
    ? everyones
        .filter((row) => row.pupils.includes(only.id))
        .map((row) => ({ ...row, pupils: [only.id], names: [only.label] }))
    : everyones;
  app.ui.tab.ended ??= new Map();
  const { ended } = app.ui.tab;
  for (const [key, row] of ended) {
    const replaced = (id: string) => ![undefined, key].includes(focusOf(app, id)?.key);
    if (row.pupils.some(replaced)) ended.delete(key);
  }
  const rows = new Map([...ended.values(), ...current].map((row) => [row.key, row]));
  const lines = [...rows.values()]
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .map((row) => focusLine(app, row, !current.includes(row)));
  return h(
    "div",
    { "aria-live": "polite" },
    lines.length
      ? h("ul.sb-lines", lines)
      : note("None just now. A focus keeps practice on a level, or on facts that you choose."),
  );
}

function focusLine(app: FocusApp<EndedFocuses>, row: CurrentFocus, ended: boolean) {
  const { pupils } = app.view.body;
  const end = () => {
    app.ui.tab.ended?.set(row.key, row);
    tell(app, "end_focus", focusFields(row));
  };
  const putBack = () => tell(app, "focus", focusFields(row));
  const [label, iconName, action] = ended ? ["Undo", "undo", putBack] : ["End", "close", end];
  const everyone = pupils.length > 1 && row.pupils.length === pupils.length;
  return h(
    "li.sb-held",
    { key: row.key, class: ended && "sb-ended" },
    h(
      "div",
      h("p", h("b", row.level === null ? factNames(row.facts) : row.name)),
      h("p", everyone ? "Everyone" : names(row.names)),
      note(ended ? "Ended" : `Until ${row.last_day}`),
    ),
    button(label, iconName, action, { key: "end", "aria-label": `${label}: ${row.name}` }),
  );
}
