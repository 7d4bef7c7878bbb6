// Setting one pupil's supports. They are shown only in this dialog, never on the class's list.

import { h } from "#engine/dom.ts";
import { type Choice, choices, tick } from "#engine/forms.ts";
import type { ListedPupil, PupilsView } from "#views/classroom/dashboard/tabs/pupils/tab";
import { ask, form, note, type TabApp } from "../../web/parts.ts";

const TICKS = [
  ["aloud", "Always read aloud", "For a child who cannot read yet, or is new to English."],
  ["dots", "Dots on every number", "For a child who counts, but is unsure of numerals."],
  ["large", "Larger, plainer print", "For low vision, or a child whom a busy screen distracts."],
  ["few_keys", "Three answers to choose from", "For a child who is lost among many keys."],
] as const;

const SWITCHES: Choice<number>[] = [
  [0, "None"],
  [1, "One"],
  [2, "Two"],
];

const explained = (name: string, whom: string) => [h("b", name), h("small.sb-note", whom)];

export function editSupports(app: TabApp<PupilsView>, { id, label, supports }: ListedPupil) {
  const draft = { ...supports };
  const change = (changes: Partial<typeof draft>) => {
    Object.assign(draft, changes);
    app.set({});
  };
  const row = (
    name: string,
    whom: string,
    options: Choice<number>[],
    key: "sitting" | "switches",
  ) =>
    h(
      "div",
      h("p", explained(name, whom)),
      choices(name, options, draft[key], (value) => change({ [key]: value })),
    );
  const lengths = app.view.body.sittings.map((each): Choice<number> => [each, String(each)]);
  ask(app, () => {
    const body = h(
      "div.sb-supports",
      TICKS.map(([key, name, whom]) =>
        tick(explained(name, whom), draft[key], (on) => change({ [key]: on }), key),
      ),
      row("Questions in a sitting", "Fewer, for a child who tires or worries.", lengths, "sitting"),
      row("Switches", "For a child who cannot tap a screen.", SWITCHES, "switches"),
      note("Classmates are not told. To use them at home, print a new home card."),
    );
    const fields = () => ({ pupil: id, ...draft });
    return form(app, `Supports for ${label}`, body, ["Save", "check", "sb-go"], "supports", fields);
  });
}
