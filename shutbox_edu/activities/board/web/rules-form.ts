// The fields for house rules, wherever a grown-up chooses them.

import { type Child, h } from "#engine/dom.ts";
import { field, input, select, tick } from "#engine/forms.ts";
import { phrase } from "#engine/phrases.ts";
import type { Hopeless, RulesForm } from "#views/activities/board/rules_form";

/** A form as it is being edited. Each house rule's value is under the rule's name. */
export type Draft<Form = RulesForm> = Form & Record<string, unknown>;

/** Gives a handler that makes its change to the form, then redraws. */
export type Setter = (name: string, target?: object) => (value: unknown) => void;

export function setter(form: object, redraw: () => void): Setter {
  return (name, target = form) =>
    (value) => {
      Object.assign(target, { [name]: value });
      redraw();
    };
}

/** A duel has fewer sizes of box than the others. */
export function tilesOf({ tiles, sizes, game }: RulesForm) {
  return Math.min(Math.max(tiles, sizes[game][0]), Math.max(...sizes[game]));
}

/** `more` goes among the fields. */
export function ruleFields(form: Draft, set: Setter, more?: Child) {
  const match = form.game === "match";
  const boxes = form.sizes[form.game].map(
    (size) => [size, phrase("1 to {size}", { size })] as const,
  );
  const fields = [
    field(phrase("Tiles"), select(boxes, tilesOf(form), set("tiles"))),
    form.game !== "duel" && [houseRules(form, set), hopeless(form)],
    match && matchRules(form, set),
    more,
  ];
  const equalTurns = phrase("Finish the round, so all have equal turns");
  return [
    h("div.sb-fields", fields),
    match && form.ending === "target" && tick(equalTurns, form.equalTurns, set("equalTurns")),
  ];
}

/** A rule that depends on another has a line of its own, which comes and goes. */
function houseRules(form: Draft, set: Setter) {
  return form.houseRules.map(({ name, label, choices, needs }) => {
    const control = field(label, select(choices, form[name], set(name)));
    const others = Object.keys(needs);
    if (!others.length) return control;
    return others.every((other) => needs[other].includes(form[other])) && h("div.sb-wide", control);
  });
}

function hopeless(form: Draft) {
  const applies = ({ rules, sizes }: Hopeless) =>
    sizes.includes(form.tiles) && Object.keys(rules).every((name) => form[name] === rules[name]);
  const found = form.hopeless.find(applies);
  return found && h("p.sb-wide.sb-caution.sb-tip", { role: "alert" }, found.words);
}

function matchRules(form: Draft, set: Setter) {
  const number = (name: "target" | "rounds" | "stake") =>
    input(String(form[name]), set(name), { inputmode: "numeric" });
  return [
    field(phrase("How to win"), select(form.endings, form.ending, set("ending"))),
    form.ending === "target"
      ? field(phrase("Target (200 short, 500 long)"), number("target"))
      : field(phrase("Rounds"), number("rounds")),
    field(phrase("Counters each for the pool"), number("stake")),
  ];
}
