// Looking after a class: its pupils, their cards, and the data.

import { button, h, quietButton } from "#engine/dom.ts";
import { field, input, submits } from "#engine/forms.ts";
import type { Press } from "#engine/link.ts";
import { named } from "#engine/screen.ts";
import type { ListedPupil, PupilsView } from "#views/classroom/dashboard/tabs/pupils/tab";
import { ageField } from "../../web/ages.ts";
import { chosenClass, whichClass } from "../../web/classes.ts";
import {
  ask,
  buttons,
  card,
  confirmDeleting,
  counted,
  deleteGuests,
  form,
  go,
  hasServer,
  link,
  note,
  pupilLine,
  type Submit,
  type TabApp,
  tell,
} from "../../web/parts.ts";
import { classLanguage, languageNote, pupilLanguage } from "./languages.ts";
import { editSupports } from "./supports.ts";
import "./tab.css";

type Group = NonNullable<TabApp["view"]["group"]>;
type Draft = { name: string };
// A new pupil's name is kept by class, outside `ui.tab`, so that it outlasts a look at another tab.
type Pupils = TabApp<PupilsView> & { ui: { newPupils?: Record<string, Draft> } };

const SAVE: Submit = ["Save", "check", "sb-go"];

/** A field that keeps what is typed in `draft.name`. */
function nameField(label: string, draft: Draft) {
  const type = (name: string) => Object.assign(draft, { name });
  return field(label, input(draft.name, type));
}

export function draw(app: Pupils) {
  const { group, body } = app.view;
  const listed = group && !group.nameless;
  const row = (pupil: ListedPupil) => {
    const about = (words: string) => ({ "aria-label": `${words} ${pupil.label}` });
    return pupilLine(
      pupil,
      h(
        "span.sb-flex",
        pupilLanguage(app, pupil),
        quietButton("Supports", "hand", () => editSupports(app, pupil), about("Supports for")),
        quietButton("Change", "settings", () => edit(app, pupil), about("Change")),
      ),
      languageNote(app, pupil),
    );
  };
  const tools =
    listed &&
    buttons(
      body.pupils.length > 0 && link(app, "Sign-in cards", "print", `print/cards/${group.id}`),
      button("Import a list", "up", () => go(app, { tab: "import" })),
    );
  const roll = card(
    counted(body.pupils.length, "pupil"),
    { key: "pupils", tools },
    listed && adding(app),
    group?.nameless && note("Each device that joins is given an animal and a number."),
    h("ul.sb-lines.sb-roll", body.pupils.map(row)),
  );
  const aside = h("div.sb-stack", group && aboutClass(app, group), anotherLaptop(app), data(app));
  return [news(app), h("div.sb-columns", roll, aside)];
}

function news(app: Pupils) {
  const [first, ...rest] = app.view.body.news;
  const lines = rest.map((words) => h("p", words));
  const read = button("OK", "check", () => tell(app, "news_read"));
  const words = h("div", h("p", h("b", first)), lines);
  return first && h("div.sb-try.sb-row.sb-mishap", { role: "alert" }, words, read);
}

export function answered(app: Pupils, press: Press) {
  const added = press.do === "add" && !app.view.page.refusal;
  if (
    (["move", "join"].includes(press.do) || press.do.startsWith("delete_")) &&
    !app.view.page.refusal
  )
    app.root.scrollIntoView();
  if (added && press.name === newPupil(app).name) newPupil(app).name = "";
}

export function said(app: Pupils, press: Press) {
  const { body } = app.view;
  if (press.do === "lookalikes" && press.same) return "They are now gone from the backups too.";
  if (press.do === "supports") return "The supports have been saved.";
  if (press.do === "class_age") return "The age has been saved.";
  if (press.do.endsWith("_language")) return "The language has been saved.";
  if (press.do === "save") return "The list has been saved.";
  if (press.do !== "add" || !body.added) return null;
  const card = `print/cards/${app.view.place.class}?pupil=${body.added.id}`;
  return [body.added.words, link(app, "Print their card", "print", card)];
}

function newPupil({ ui, view }: Pupils) {
  ui.newPupils ??= {};
  ui.newPupils[view.place.class] ??= { name: "" };
  return ui.newPupils[view.place.class];
}

function adding(app: Pupils) {
  const add = () => app.send("add", { class: app.view.place.class, name: newPupil(app).name });
  const box = nameField("New pupil’s name", newPupil(app));
  return h("form.sb-adding", submits(add), box, button("Add", "plus", null, { type: "submit" }));
}

function edit(app: Pupils, { id, name }: ListedPupil) {
  const fields: Draft & { pupil: string; age?: number | null } = { pupil: id, name };
  const setAge = (age: number | null) => Object.assign(fields, { age });
  ask(app, () => {
    const { group, body } = app.view;
    const pupil = body.pupils.find((each) => each.id === id);
    if (!pupil) return null;
    const done = `${pupil.label} has been deleted.`;
    const remove = () => confirmDeleting(app, pupil.label, done, "delete_pupil", { pupil: id });
    const parts = [
      nameField("Name", fields),
      !group &&
        ageField("Age", body.ages, fields.age === undefined ? pupil.age : fields.age, setAge),
      group && !group.nameless && pictures(app, pupil),
      namesakes(app, pupil),
      group && leavers(app, group, pupil),
      h("p", button("Delete this pupil", "erase", remove, { kind: "sb-danger" })),
    ];
    return form(app, "Change a pupil", parts, SAVE, "rename", () => fields);
  });
}

function pictures(app: Pupils, { id, secret }: ListedPupil) {
  const one = ([badge, label]: [string, string]) => h("span.sb-named", named({ badge, label }));
  return [
    h("h3", "Secret pictures"),
    h("p.sb-buttons.sb-secret", { role: "status" }, secret.map(one)),
    buttons(
      button("New pictures", "again", () => tell(app, "reset", { pupil: id })),
      link(app, "Print this card", "print", `print/cards/${app.view.place.class}?pupil=${id}`),
    ),
    note("New pictures sign this pupil out of every device. Their work is kept."),
  ];
}

function namesakes(app: Pupils, pupil: ListedPupil) {
  const others = app.view.body.pupils.filter((p) => p.alike === pupil.alike && p.id !== pupil.id);
  const confirm = (other: ListedPupil) => {
    const [kept, going] = [pupil, other].map((each) => h("b.sb-named", named(each)));
    const body = [
      h("p", "Are ", kept, " and ", going, " the same child? This cannot be undone."),
      note(
        "They become one pupil with all the work, and keep the animal, pictures and settings of ",
        pupil.label,
        ".",
      ),
    ];
    const fields = () => ({ pupil: pupil.id, pupils: [{ id: other.id }] });
    ask(app, () =>
      form(app, "Join two pupils", body, ["Join", "people", "sb-danger"], "join", fields),
    );
  };
  const one = (other: ListedPupil) =>
    button(`Join with ${other.label}`, "people", () => confirm(other));
  return others.length > 0 && [h("h3", "On the list twice?"), buttons(others.map(one))];
}

function leavers(app: Pupils, group: Group, pupil: ListedPupil) {
  const address = `hand-over/${group.id}?pupil=${pupil.id}`;
  return [
    h("h3", "Leaving the class"),
    buttons(
      button("Move to a class", "swap", () => move(app, group, pupil)),
      link(app, "Hand over as a file", "down", address, { download: true }),
    ),
  ];
}

/** With no pupil, the whole class. */
function move(app: Pupils, { id, name }: Group, pupil?: ListedPupil) {
  const choice = { to: pupil ? app.view.body.others[0]?.[0] : "", name: "" };
  const words = pupil
    ? ["All of ", h("b", h("bdi", pupil.label)), "’s work and settings go with them."]
    : [
        "Everyone in ",
        h("b", h("bdi", name)),
        " moves, with all their work, and the empty class goes. Its cards still work.",
      ];
  const fields = () => ({ class: id, pupil: pupil?.id, ...chosenClass(choice) });
  ask(app, () => {
    const body = [h("p", words), whichClass("Move to", app.view.body.others, choice, app.set)];
    const title = pupil ? "Move a pupil" : "Move the class";
    return form(app, title, body, ["Move", "swap", "sb-go"], "move", fields);
  });
}

function anotherLaptop(app: Pupils) {
  const { group, body } = app.view;
  const any = group && body.pupils.length > 0;
  return card(
    "A colleague’s laptop",
    buttons(
      any && link(app, "Hand over", "down", `hand-over/${group.id}`, { download: true }),
      button("Take in a file", "up", () => go(app, { tab: "take-in" })),
    ),
    any && !hasServer(app) && note("To make a file, start Shut the Box from its icon."),
    any && note("One file carries this class’s names, secret pictures and work. Keep it private."),
  );
}

function aboutClass(app: Pupils, group: Group) {
  const { id, name, code } = group;
  const rename = () => {
    const fields = { class: id, name };
    const body = () => nameField("Class name", fields);
    ask(app, () => form(app, "Rename the class", body(), SAVE, "rename_class", () => fields));
  };
  const done = `${name} and all its pupils have been deleted.`;
  const remove = () =>
    confirmDeleting(app, `${name} and all its pupils`, done, "delete_class", { class: id });
  return card(
    "The class",
    { tools: h("p", "Code ", h("b", code)) },
    ageField("Age of most pupils", app.view.body.ages, group.age, (age) =>
      tell(app, "class_age", { age }),
    ),
    note(
      "Their home page shows what suits it first. It goes up by itself a year after you set it.",
    ),
    classLanguage(app, group.language),
    buttons(
      button("Rename", "settings", rename),
      app.view.body.pupils.length > 0 && button("Move class", "swap", () => move(app, group)),
      button("New class", "plus", () => go(app, { tab: "new" })),
      button("Delete class", "erase", remove, { kind: "sb-danger" }),
    ),
  );
}

function data(app: Pupils) {
  const { body, place } = app.view;
  return card(
    "Marks and backups",
    buttons(
      link(app, "Export marks (CSV)", "down", `export/${place.class}`, { download: true }),
      button("Back up", "down", () => app.send("back_up")),
    ),
    h("p", { role: "status" }, body.backup && `Every class was copied to backups/${body.backup}`),
    body.backup &&
      h("p", link(app, "Download it", "down", `backups/${body.backup}`, { download: true })),
    note("Everything is kept in ", h("code", body.folder)),
    !hasServer(app) && note("To print, or to export marks, start Shut the Box from its icon."),
    h("p", deleteGuests(app)),
  );
}
