// A focus: the form that sets one, and the card of who has which. Today and Sums share them.

import { button, h, quietButton } from "#engine/dom.ts";
import { field, input, select, tick } from "#engine/forms.ts";
import { ask, card, factNames, form, names, note, tell } from "./parts.ts";

/** A press's fields. Pupils are ids. */
export function focusFields({ pupils, facts, level = null, until = null }) {
  const ids = pupils.map((id) => ({ id }));
  return { pupils: ids, facts: facts.map(({ key }) => ({ key })), level, until };
}

export const focusOf = (app, id) =>
  app.view.body.focus.held.find(({ pupils }) => pupils.includes(id));

/** A line for a pupil who has a focus. */
export function focusNote(app, id) {
  const held = focusOf(app, id);
  return held && h("p.sb-has-focus", { title: held.name }, `Focus until ${held.last_day}`);
}

/** Open the form, with these pupils and facts ticked. With no facts, it starts on a level. */
export function askFocus(app, { pupils = [], facts = [], level = null }) {
  const { focus } = app.view.body;
  const offered = facts.length ? facts : focus.wanted;
  const draft = {
    pupils: new Set(pupils),
    facts: new Set(facts.map(({ key }) => key)),
    level: facts.length ? null : (level ?? focus.levels[0][0]),
    until: focus.usual,
  };
  ask(app, () => {
    const everyone = app.view.body.pupils;
    const fields = () =>
      focusFields({
        ...draft,
        pupils: everyone.map(({ id }) => id).filter((id) => draft.pupils.has(id)),
        facts: offered.filter(({ key }) => draft.facts.has(key)),
      });
    const body = [what(app, draft, offered), who(app, draft, everyone)];
    return form(app, "Set a focus", body, ["Set the focus", "check", "sb-go"], "focus", fields);
  });
}

function member(app, chosen, key, label, small = null) {
  const set = (on) => {
    if (on) chosen.add(key);
    else chosen.delete(key);
    app.set({});
  };
  return tick([h("bdi", label), small && h("small", small)], chosen.has(key), set, key);
}

function what(app, draft, offered) {
  const { levels, today } = app.view.body.focus;
  const options = [[null, "Chosen facts"], ...levels];
  const choose = (level) => {
    draft.level = level;
    app.set({});
  };
  const setDay = (until) => Object.assign(draft, { until });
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
  const facts = offered.map(({ key, name }) => member(app, draft.facts, key, name));
  return [
    fields,
    note(
      "Most questions will be on these facts, and the rest from each pupil’s own level. ",
      "For other facts, press Pick facts under Sums.",
    ),
    facts.length > 0 && h("fieldset.sb-ticks", { key: "facts" }, h("legend", "Facts"), facts),
  ];
}

function who(app, draft, everyone) {
  const setAll = (on) => {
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
      member(app, draft.pupils, id, label, focusOf(app, id) && "has a focus"),
    ),
  );
}

/** A small button that opens the form. `about` tells it from the others on the page. */
export function focusButton(app, about, start) {
  const label = { "aria-label": `Focus for ${about}` };
  return quietButton("Focus", "star", () => askFocus(app, start), label);
}

/** Who has which focus, or `only` one pupil's. `start` is what the form opens with. */
export function focusCard(app, start, only = null) {
  const { focus, pupils } = app.view.body;
  if (!pupils.length) return null;
  const alone = (row) => ({ ...row, pupils: [only.id], names: [only.label] });
  const held = only
    ? focus.held.filter((row) => row.pupils.includes(only.id)).map(alone)
    : focus.held;
  // One that has just been ended keeps its place: nothing moves, and it can be put back.
  app.ui.tab.ended ??= new Map();
  const { ended } = app.ui.tab;
  for (const [key, row] of ended) {
    const replaced = (id) => ![undefined, key].includes(focusOf(app, id)?.key);
    if (row.pupils.some(replaced)) ended.delete(key);
  }
  const rows = new Map([...ended, ...held.map((row) => [row.key, row])]);
  const lines = [...rows.keys()].sort().map((key) => rows.get(key));
  const line = (row) => focusLine(app, row, !held.includes(row));
  return card(
    "Focus",
    { tools: button("Set a focus", "star", () => askFocus(app, start)) },
    h(
      "div",
      { "aria-live": "polite" },
      lines.length
        ? h("ul.sb-lines", lines.map(line))
        : note("None just now. A focus keeps practice on a level, or on facts that you choose."),
    ),
  );
}

function focusLine(app, row, ended) {
  const { pupils } = app.view.body;
  const end = () => {
    app.ui.tab.ended.set(row.key, row);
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
      h("p", h("b", row.level ? row.name : factNames(row.facts))),
      h("p", everyone ? "Everyone" : names(row.names)),
      note(ended ? "Ended" : `Until ${row.last_day}`),
    ),
    button(label, iconName, action, { key: "end", "aria-label": `${label}: ${row.name}` }),
  );
}
