// Bringing a class list in. Python reads it and holds the preview; this only sends the bytes.

import { button, h, icon, quietButton } from "#engine/dom.ts";
import { inBase64 } from "#engine/files.ts";
import { type Choice, choices, type Edit, field, input, select, tick } from "#engine/forms.ts";
import type { Press } from "#engine/link.ts";
import type { DraftView, Ticked } from "#views/classroom/dashboard/tabs/roster/draft";
import type { RosterView } from "#views/classroom/dashboard/tabs/roster/tab";
import type { Doubt } from "#views/classroom/rosters/rows";
import { ageField } from "../../web/ages.ts";
import type { TabApp } from "../../web/parts.ts";
import { buttons, card, counted, deleteGuests, go, leaving, note } from "../../web/parts.ts";
import { demoButton } from "../laptop/orders.ts";
import "./tab.css";

const MOST_BYTES = 5 * 2 ** 20; // More would not fit in a message, so it is refused here too.
const PAUSE = 350; // Milliseconds of no typing before the preview is asked for.

/** The list as it is in the page. */
interface List {
  name: string;
  age: number | null;
  text: string;
  file: string;
  edit: number; // Counts changes to it.
  read: number; // The change that the preview is of.
  problem?: string;
}
type Roster = TabApp<RosterView, { list: List }>;

export function draw(app: Roster) {
  const { ui, view } = app;
  const name = view.groups.length ? "" : "My class";
  ui.tab.list ??= { name, age: null, text: "", file: "", edit: 0, read: 0 };
  return [
    h("div.sb-columns.sb-halves", source(app, ui.tab.list), preview(app, ui.tab.list)),
    view.groups.length === 0 && h("p", deleteGuests(app)),
  ];
}

export function answered({ ui }: Roster, press: Press) {
  if (press.do === "read" && ui.tab.list) ui.tab.list.read = Number(press.edit);
}

function sendList(app: Roster, list: List, blob: Blob, pasted: boolean) {
  const { ui, view, send, set } = app;
  const edit = ++list.edit;
  ui.tab.unsaved = Boolean(list.file || list.text.trim());
  const fail = (problem: string) => {
    list.problem = problem;
    set({});
  };
  if (blob.size > MOST_BYTES)
    return fail("The list is larger than 5 MB. Use one class’s names only.");
  const into = view.tab === "import" ? view.group?.id : null;
  async function read() {
    const data = await inBase64(blob);
    if (data === null) fail("That file could not be opened. Choose it again.");
    else if (ui.tab.list === list && list.edit === edit)
      send("read", { class: into, data, pasted, edit }, { queued: true });
  }
  setTimeout(() => list.edit === edit && read(), pasted ? PAUSE : 0);
  fail("");
}

function source(app: Roster, list: List) {
  const { view, send } = app;
  const fresh = view.tab === "new";
  const useText = (text: string) => {
    Object.assign(list, { text, file: "" });
    sendList(app, list, new Blob([text]), true);
  };
  const typed = ({ target }: Edit) => useText(target.value);
  const chosen = ({ target }: Edit) => {
    const file = target.files?.[0];
    if (!file) return;
    list.file = file.name; // What was typed stays in its box.
    sendList(app, list, file, false);
    target.value = ""; // So that the same file, mended, can be chosen again.
  };
  const name = input(list.name, (name) => Object.assign(list, { name }));
  const age = ageField("Age of most pupils", view.body.ages, list.age, (age) =>
    Object.assign(list, { age }),
  );
  const names = h("textarea", { rows: 9, value: list.text, oninput: typed, spellcheck: "false" });
  const file = h("input", { type: "file", onchange: chosen });
  const start = () => send("nameless", { name: list.name, age: list.age });
  const nameless = () => leaving(app, start, "Start with no names");
  const setAside = list.file && list.text.trim();
  return card(
    fresh ? "Paste your class’s names" : "Import a list into this class",
    !fresh && note("Pupils who are here already keep their progress, and nobody is removed."),
    fresh && h("div.sb-fields", field("Class name", name), age),
    field("Names, one to a line or copied from a spreadsheet", names),
    buttons(
      h("label.sb-button.sb-upload", icon("up"), "Or choose a file", file),
      note(h("bdi", list.file || "Excel, .ods, CSV or text. Only the names are kept.")),
    ),
    setAside &&
      buttons(
        note("The preview is of the file, not the names in the box."),
        button("Use the names in the box", "again", () => useText(list.text)),
      ),
    buttons(
      fresh && quietButton("Start with no names", "people", nameless),
      fresh && quietButton("Take in a colleague’s class", "up", () => go(app, { tab: "take-in" })),
      view.groups.length === 0 && demoButton(app, "sb-quiet"),
      view.groups.length > 0 && quietButton("Cancel", "close", () => go(app, { tab: "pupils" })),
    ),
  );
}

function preview(app: Roster, list: List) {
  const { view, send } = app;
  const { draft } = list.problem || !list.edit ? { draft: null } : view.body;
  const previewed = draft && "rows" in draft ? draft : null;
  const { id, rows = [], notices = [], summary, offer } = previewed ?? {};
  const kept = rows.filter((row) => row.kept).length;
  const waiting = list.read !== list.edit && !list.problem;
  const save = (move: boolean) =>
    send("save", { preview: id, name: list.name, age: list.age, move });
  const row = ({ name, kept, known }: Ticked, row: number) => {
    const words = [h("bdi", name), known && h("small.sb-note", " (here already)")];
    const toggle = () => send("keep", { row, kept: !kept }, { queued: true });
    return h("li", tick(words, kept, toggle, String(row)));
  };
  const tips = notices.map((words) => h("li", words));
  const label = kept ? `Save ${counted(kept, "pupil")}` : "Save";
  const looks = { key: "save", kind: "sb-go", off: waiting || !kept };
  const idle = waiting ? "Reading…" : "The names will show here before anything is saved.";
  const problem = list.problem || draft?.problem;
  return card(
    "Check, then save",
    { tools: !offer && button(label, "check", () => save(false), looks) },
    offer &&
      h(
        "div.sb-stack.sb-tip",
        h("p", { role: "status" }, h("b", offer)),
        buttons(
          button("Move them, with their work", "swap", () => save(true), looks),
          button("Start them afresh", "again", () => save(false), { off: waiting }),
        ),
      ),
    draft?.doubts.map((doubt) => question(app, doubt)),
    h("p.sb-problem", { role: "alert" }, problem),
    h("p", { role: "status" }, !problem && !offer && (summary ?? idle)),
    tips.length > 0 && h("ul.sb-tip", tips),
    draft && pickers(app, draft),
    rows.length > 0 && h("ul.sb-preview", rows.map(row)),
  );
}

/** It comes before all that its answer changes, so that its buttons stay where they are. */
function question({ send }: Roster, { key, question, answers, chosen }: Doubt) {
  const options = answers.map((words, answer): Choice<number> => [answer, words, "check"]);
  const reply = (answer: number) => send("answer", { doubt: key, answer }, { queued: true });
  const asked = h("p", h("b", question));
  return h(
    "div.sb-doubt.sb-stack.sb-tip",
    { key },
    asked,
    choices(question, options, chosen, reply),
  );
}

function pickers(
  { send }: Roster,
  { columns, chosen, sheets, sheet, encodings, encoding }: DraftView,
) {
  const pick = (fields: object) => send("pick", fields, { queued: true });
  const options = columns.map((label, column): [number | null, string] => [column, label]);
  const slots = [...chosen, null].slice(0, Math.max(2, chosen.length));
  const column = (value: number | null, slot: number) => {
    const set = (picked: number | null) => {
      const wanted = slots.map((each, n) => (n === slot ? picked : each));
      const old = slots.indexOf(picked);
      if (picked !== null && old >= 0 && old !== slot) wanted[old] = value; // The two change places.
      pick({ columns: wanted.filter((each) => each !== null) });
    };
    const label = slot ? `Followed by${slot > 1 ? ` (${slot})` : ""}` : "Name column";
    return field(label, select(slot ? [[null, "Nothing"], ...options] : options, value, set));
  };
  const tabs = sheets.map((each): [string, string] => [each, each]);
  const sheetPicker = select(tabs, sheet, (sheet) => pick({ sheet }));
  const codes: [string | null, string][] = [
    [null, "Automatic"],
    ...Object.entries(encodings || {}),
  ];
  const encodingPicker = select(codes, encoding, (encoding) => pick({ encoding }));
  return h(
    "div.sb-fields",
    columns.length > 1 && slots.map(column),
    sheets.length > 1 && field("Sheet", sheetPicker),
    encodings && field("Encoding, if letters look wrong", encodingPicker),
  );
}
