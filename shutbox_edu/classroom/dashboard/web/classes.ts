// Choosing a class for pupils to go to: one that is here, or a new one.

import { h } from "#engine/dom.ts";
import { field, input, select } from "#engine/forms.ts";

/** `choice.to` is a class's id, or empty for a new class called `choice.name`. */
export function whichClass(label, classes, choice, redraw) {
  if (!classes.some(([id]) => id === choice.to)) choice.to = "";
  const pick = (to) => {
    choice.to = to;
    redraw({});
  };
  const type = (name) => Object.assign(choice, { name });
  return h(
    "div.sb-fields",
    classes.length > 0 && field(label, select([["", "A new class"], ...classes], choice.to, pick)),
    !choice.to && field("New class’s name", input(choice.name, type)),
  );
}

/** The fields of a press that say so. */
export const chosenClass = ({ to, name }) => (to ? { to } : { name });
