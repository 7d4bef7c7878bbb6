// A table's rules, for the door's grown-up and for the teacher.

import { h } from "#engine/dom.ts";
import { field, select, tick } from "#engine/forms.ts";
import { phrase } from "#engine/phrases.ts";
import type { TableForm } from "#views/together/table_rules";
import { type Draft, ruleFields, type Setter } from "../../activities/board/web/rules-form.ts";

export const keepingScore = (form: TableForm, set: Setter) =>
  tick(phrase("Players keep the score in a match"), form.chalkboard, set("chalkboard"));

export function houseRules(form: Draft<TableForm>, set: Setter) {
  const computer = field(
    phrase("The computer"),
    select(form.strengths, form.computer, set("computer")),
  );
  return [
    ruleFields(form, set, computer),
    h(
      "div.sb-fields",
      tick(phrase("Dots on the tiles"), form.dots, set("dots")),
      tick(phrase("Use real dice"), form.realDice, set("realDice")),
    ),
  ];
}
