// Choosing a class for pupils to go to: one that is here, or a new one.

import { h } from "#engine/dom.ts";
import { field, input, select } from "#engine/forms.ts";

export interface ClassChoice {
  to: string; // A class's id, or empty for a new class called `name`.
  name: string;
}

export function whichClass(
  label: string,
  classes: [id: string, name: string][],
  choice: ClassChoice,
  redraw: (changes: object) => void,
) {
  if (!classes.some(([id]) => id === choice.to)) choice.to = "";
  const pick = (to: string) => {
    choice.to = to;
    redraw({});
  };
  const type = (name: string) => Object.assign(choice, { name });
  return h(
    "div.sb-fields",
    classes.length > 0 && field(label, select([["", "A new class"], ...classes], choice.to, pick)),
    !choice.to && field("New class’s name", input(choice.name, type)),
  );
}

/** The fields of a press that say so. */
export const chosenClass = ({ to, name }: ClassChoice) => (to ? { to } : { name });
