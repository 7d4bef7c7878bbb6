// The form that sets a focus, and the buttons that open it.

import { button, type Child, h, quietButton } from "#engine/dom.ts";
import { field, input, select, tick } from "#engine/forms.ts";
import type { FocusView } from "#views/classroom/dashboard/focus/view";
import type { FactChoice } from "#views/classroom/dashboard/pupil_help";
import type { NamedPupil } from "#views/classroom/dashboard/tab";
import { ask, form, note, type TabApp } from "../web/parts.ts";

export type FocusApp<Own = unknown> = TabApp<{ focus: FocusView; pupils: NamedPupil[] }, Own>;

/** What the form opens with. Pupils are ids. */
export interface FormStart {
  pupils?: string[];
  facts?: FactChoice[];
  level?: number | null;
}

interface Draft {
  pupils: Set<string>;
  facts: Set<string>;
  level: number | null;
  until: string;
}

/** A press's fields. */
export function focusFields({
  pupils = [],
  facts = [],
  level = null,
  until,
}: FormStart & { until?: string }) {
  const ids = pupils.map((id) => ({ id }));
  return { pupils: ids, facts: facts.map(({ key }) => ({ key })), level, until };
}

export const focusOf = (app: FocusApp, id: string) =>
  app.view.body.focus.current.find(({ pupils }) => pupils.includes(id));

/** A line for a pupil who has a focus. */
export function focusNote(app: FocusApp, id: string) {
  const focus = focusOf(app, id);
  return focus && h("p.sb-has-focus", { title: focus.name }, `Focus until ${focus.last_day}`);
}

/** Open the form, with these pupils and facts ticked. With no facts, it starts on a level. */
export function askFocus(app: FocusApp, { pupils = [], facts = [], level = null }: FormStart) {
  const { focus } = app.view.body;
  const offered = facts.length ? facts : focus.suggested;
  const draft: Draft = {
    pupils: new Set(pupils),
    facts: new Set(facts.map(({ key }) => key)),
    level: facts.length ? null : (level ?? focus.levels[1][0]),
    until: focus.usual_until,
  };
  ask(app, () => {
    const everyone = app.view.body.pupils;
    const fields = () =>
      focusFields({
        ...draft,
        pupils: everyone.map(({ id }) => id).filter((id) => draft.pupils.has(id)),
        facts: offered.filter(({ key }) => draft.facts.has(key)),
      });
    const body = [whatToPractise(app, draft, offered), forWhom(app, draft, everyone)];
    return form(app, "Set a focus", body, ["Set the focus", "check", "sb-go"], "focus", fields);
  });
}

/** A tick that says whether `key` is among the `chosen`. */
function memberTick(app: FocusApp, chosen: Set<string>, key: string, label: string, small?: Child) {
  const set = (on: boolean) => {
    if (on) chosen.add(key);
    else chosen.delete(key);
    app.set({});
  };
  return tick([h("bdi", label), small && h("small", small)], chosen.has(key), set, key);
}

function whatToPractise(app: FocusApp, draft: Draft, offered: FactChoice[]) {
  const { levels, today } = app.view.body.focus;
  const options: [number | null, string][] = [[null, "Chosen facts"], ...levels];
  const choose = (level: number | null) => {
    draft.level = level;
    app.set({});
  };
  const setDay = (until: string) => Object.assign(draft, { until });
  const fields = h(
    "div.sb-fields",
    field("Practise", select(options, draft.level, choose)),
    field("Last day", input(draft.until, setDay, { type: "date", min: today })),
  );
  if (draft.level !== null) {
    const words =
      "This overrides a set level until its last day. Then each pupil goes back to their own level.";
    return [fields, note(words)];
  }
  const facts = offered.map(({ key, name }) => memberTick(app, draft.facts, key, name));
  return [
    fields,
    note(
      "Most questions will be on these facts, and the rest from each pupil’s own level. ",
      "For other facts, press Pick facts under Sums.",
    ),
    facts.length > 0 && h("fieldset.sb-ticks", { key: "facts" }, h("legend", "Facts"), facts),
  ];
}

function forWhom(app: FocusApp, draft: Draft, everyone: NamedPupil[]) {
  const setAll = (on: boolean) => {
    draft.pupils = new Set(on ? everyone.map(({ id }) => id) : []);
    app.set({});
  };
  const all = everyone.every(({ id }) => draft.pupils.has(id));
  return h(
    "fieldset.sb-ticks",
    { key: "pupils" },
    h("legend", "For these pupils, in place of any focus that they have"),
    tick(h("b", "Everyone"), all, setAll, "everyone"),
    everyone.map(({ id, label }) =>
      memberTick(app, draft.pupils, id, label, focusOf(app, id) && "has a focus"),
    ),
  );
}

/** A small button that opens the form. `about` tells it from the others on the page. */
export function focusButton(app: FocusApp, about: string, start: FormStart) {
  const label = { "aria-label": `Focus for ${about}` };
  return quietButton("Focus", "star", () => askFocus(app, start), label);
}

export function setFocusButton(app: FocusApp, start: FormStart) {
  return button("Set a focus", "star", () => askFocus(app, start));
}
