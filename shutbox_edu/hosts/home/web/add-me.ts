// "Add me": a new profile's animal, name and age.

import { type Action, type Child, dialog, h, icon } from "#engine/dom.ts";
import { dialogForm, field, input, select } from "#engine/forms.ts";
import { phrase } from "#engine/phrases.ts";
import type { Animal, HomeView } from "#views/hosts/home/view";

const AT_A_TIME = 11; // Animals. With the button for more, they fill three rows on a phone.

/** What has been typed and picked. */
export interface NewProfile {
  name: string;
  picture: string;
  age: number | null;
}

interface AddMe {
  draft: Partial<NewProfile>;
  edit(changes: Partial<NewProfile>): void;
  add(profile: NewProfile): void;
  close: Action;
  problem: Child;
  note?: Child;
}

export function addMe({ animals, ages }: HomeView, form: AddMe) {
  const { draft, edit, add, close, problem, note } = form;
  const { name = "", age = null } = draft;
  const picked = animals.find(({ id }) => id === draft.picture) ?? animals[0];
  const box = input(name, (name) => edit({ name }), { maxlength: 60, autocapitalize: "words" });
  const body = [
    picker(animals, picked, (picture) => edit({ picture })),
    h(
      "div.sb-about-me",
      field(phrase("My name"), box),
      ageField(phrase("My age"), ages, age, (age) => edit({ age })),
    ),
    note,
  ];
  const send = () => add({ name, picture: picked.id, age });
  const whole = dialogForm(body, problem, [phrase("That's me"), "check", "sb-go"], send);
  return dialog(phrase("Add me"), close, whole);
}

export function ageField(
  label: string,
  ages: number[],
  age: number | null,
  set: (age: number | null) => void,
) {
  const options = ages.map((each): [number | null, string] => [each, String(each)]);
  return field(label, select([[null, phrase("Not given")], ...options], age, set));
}

/** It shows the page of animals that has the picked one, so what is picked is always in view. */
function picker(animals: Animal[], picked: Animal, pick: (id: string) => void) {
  const first = AT_A_TIME * Math.floor(animals.indexOf(picked) / AT_A_TIME);
  const choice = (animal: Animal) => {
    const onchange = () => pick(animal.id);
    const radio = { type: "radio", name: "picture", checked: animal === picked, onchange };
    const face = h("span", { "aria-hidden": "true" }, animal.badge);
    return h("label", h("input", { ...radio, "aria-label": animal.name }), face);
  };
  const onclick = () => pick((animals[first + AT_A_TIME] ?? animals[0]).id);
  const more = { type: "button", onclick, "data-repeat": "", "aria-label": phrase("More animals") };
  return h(
    "div.sb-pictures",
    { role: "radiogroup", "aria-label": phrase("My picture") },
    animals.slice(first, first + AT_A_TIME).map(choice),
    animals.length > AT_A_TIME &&
      h("button.sb-more-animals", { key: "more", ...more }, icon("next")),
  );
}
