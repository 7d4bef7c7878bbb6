// A row for each teaching group: who, what and one button. The rest opens under it.

import { button, h } from "#engine/dom.ts";
import type { TeachingGroup } from "#views/classroom/dashboard/tabs/today/groups";
import type { TodayView } from "#views/classroom/dashboard/tabs/today/tab";
import { askFocus, focusFields, focusOf } from "../../focus/form.ts";
import type { EndedFocuses } from "../../focus/list.ts";
import {
  buttons,
  factNames,
  names,
  note,
  pupilButton,
  sheetLink,
  type TabApp,
  tell,
} from "../../web/parts.ts";
import { helpFor } from "../../web/pupil_help.ts";

export type Today = TabApp<TodayView, EndedFocuses & { opened: Set<string> }>;

export function groupRow(app: Today, group: TeachingGroup) {
  app.ui.tab.opened ??= new Set();
  const { opened } = app.ui.tab;
  const open = opened.has(group.key);
  const toggle = () => {
    if (!opened.delete(group.key)) opened.add(group.key);
    app.set({});
  };
  const examples = group.examples.map(({ name }) => h("span.sb-small-tile", name));
  const more = group.facts.length - examples.length;
  const props = { type: "button", "aria-expanded": String(open), onclick: toggle };
  return h(
    "li.sb-group",
    { key: group.key },
    h(
      "div.sb-group-who.sb-flow",
      group.pupils.map((pupil) => pupilButton(app, pupil)),
    ),
    h(
      "button.sb-group-what.sb-flow",
      props,
      h("b", group.method),
      examples,
      more > 0 && h("small", `and ${more} more`),
    ),
    focusForAWeek(app, group, group.trouble === "slips" ? "sb-go" : ""),
    open && details(app, group),
  );
}

function focusForAWeek(app: Today, group: TeachingGroup, kind: string) {
  const { method, facts, focused } = group;
  const pupils = group.pupils.map(({ id }) => id);
  const set = () => {
    // Facts can be added to facts, but they would take a level's place, so that is asked first.
    if (pupils.some((id) => focusOf(app, id)?.level)) askFocus(app, { pupils, facts });
    else tell(app, "add_focus", focusFields({ pupils, facts }));
  };
  const [label, iconName] = focused ? ["Focus is set", "check"] : ["Focus for a week", "star"];
  return button(label, iconName, set, {
    key: "focus",
    kind: `sb-for-a-week ${focused ? "sb-quiet" : kind}`,
    off: focused,
    "aria-label": `${label}: ${method}`,
  });
}

function details(app: Today, group: TeachingGroup) {
  const { help, other_groups } = app.view.body;
  const inGroup = ({ id }: { id: string }) => group.pupils.some((pupil) => pupil.id === id);
  const cards = help
    .filter(inGroup)
    .map((pupil) => h("li.sb-stack", { key: pupil.id }, helpFor(app, pupil)));
  const others = other_groups.filter(({ pupils }) => pupils.some(inGroup));
  return h(
    "div.sb-group-details.sb-stack",
    group.facts.length > group.examples.length && h("p", factNames(group.facts)),
    h("div.sb-row", h("p.sb-try", group.words), sheetLink(app, group.method, group.sheet)),
    cards.length > 0 && h("ul.sb-helps", cards),
    others.length > 0 && [
      h("h3", "Also worth teaching"),
      h(
        "ul.sb-lines",
        others.map((other) => otherGroup(app, other)),
      ),
    ],
  );
}

function otherGroup(app: Today, group: TeachingGroup) {
  const { key, trouble, method, pupils, facts, sheet, words } = group;
  const who = h("p", h("b", `${method}: `), names(pupils.map(({ label }) => label)));
  return h(
    "li.sb-row",
    { key },
    h("div", who, note(factNames(facts)), trouble === "counts" && note("Still counting. ", words)),
    buttons(focusForAWeek(app, group, "sb-quiet"), sheetLink(app, method, sheet)),
  );
}
