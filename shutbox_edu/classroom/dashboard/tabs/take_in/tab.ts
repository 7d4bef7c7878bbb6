// Taking in a colleague's file. Python reads it; this sends its pieces, then asks for each step.

import { button, h, icon, quietButton } from "#engine/dom.ts";
import { inBase64 } from "#engine/files.ts";
import { type Edit, tick } from "#engine/forms.ts";
import type { Press } from "#engine/link.ts";
import type { Contents, TakeInView } from "#views/classroom/dashboard/tabs/take_in/tab";
import type { PossibleDuplicate } from "#views/classroom/hand_over";
import { type ClassChoice, chosenClass, whichClass } from "../../web/classes.ts";
import type { TabApp } from "../../web/parts.ts";
import { buttons, card, counted, go, note, progress } from "../../web/parts.ts";
import "./tab.css";

interface Choice extends ClassChoice {
  deleted: boolean; // Whether to bring back those who were.
  same: Set<string>; // The pupils here who are ticked as one child with a newcomer.
}
type TakeIn = TabApp<
  TakeInView,
  { file: File; upload: number; sending: boolean; problem: string; choice: Choice }
>;

export function draw(app: TakeIn) {
  const { ui, view } = app;
  const { contents, compared, read } = view.body;
  const comparing = compared !== null;
  const { file, sending, problem } = ui.tab;
  const chosen = ({ target }: Edit) => {
    const file = target.files?.[0];
    if (!file) return;
    ui.tab = { file, sending: true };
    sendPiece(app, 0);
    target.value = ""; // So that a new copy of the same file can be chosen.
    app.set({});
  };
  const picker = h("input", { type: "file", onchange: chosen, disabled: read !== null });
  const choose = h(
    "label.sb-button.sb-upload",
    { class: !contents && "sb-go" },
    icon("up"),
    contents ? "Choose another file" : "Choose the file",
    picker,
  );
  const parts = [
    note("On the other laptop, open Pupils and press Hand over. No work here is lost."),
    buttons(choose, file && note(h("bdi", file.name))),
    file && sending && progress("Opening the file…", view.body.received, file.size),
    contents &&
      comparing &&
      progress("Comparing it with the work here…", compared, contents.pupils),
    contents && !sending && !comparing && preview(app, contents),
    h("p.sb-problem", { role: "alert" }, problem),
    buttons(
      contents && !sending && !comparing && takeIn(app, contents),
      quietButton("Cancel", "close", () => go(app, { tab: "pupils" })),
    ),
  ];
  return h("div.sb-arrival", card("Take in a colleague’s class or pupil", parts));
}

export function answered(app: TakeIn, press: Press) {
  const { ui, view, send } = app;
  const { refusal, answered } = view.page;
  if (!["piece", "compare_on", "take_in", "read_on"].includes(press.do)) return;
  if (press.do === "piece" && press.upload !== ui.tab.upload) return; // Of an earlier file.
  ui.tab.problem = refusal;
  ui.dismissed = answered + refusal; // It is said in the card, so needs no notice.
  ui.tab.sending = !refusal && !view.body.contents;
  if (refusal) return;
  if (ui.tab.sending) sendPiece(app, view.body.received);
  else if (view.body.compared !== null) send("compare_on", {}, { queued: true });
  else if (view.body.read !== null) send("read_on", {}, { queued: true });
}

async function sendPiece(app: TakeIn, start: number) {
  const { ui, view, send } = app;
  const { tab } = ui;
  if (!tab.file) return;
  tab.upload ??= Date.now();
  const data = await inBase64(tab.file.slice(start, start + view.body.piece));
  if (data === null) {
    Object.assign(tab, { sending: false, problem: "That file could not be opened. Try again." });
    app.set({});
  } else if (ui.tab === tab) {
    send("piece", { start, size: tab.file.size, data, upload: tab.upload }, { queued: true });
  }
}

function choiceFor({ ui }: TakeIn, { home, name }: Contents) {
  ui.tab.choice ??= { to: home, name, deleted: false, same: new Set() };
  return ui.tab.choice;
}

function preview(app: TakeIn, contents: Contents) {
  const { view, set } = app;
  const { about, lines, changes, pupils, needs_class, deleted } = contents;
  const { classes, read } = view.body;
  const choice = choiceFor(app, contents);
  const bringBack = (deleted: boolean) => {
    choice.deleted = deleted;
    set({});
  };
  const choosing = [
    deleted > 0 && tick("Bring back those who were deleted", choice.deleted, bringBack),
    (needs_class || choice.deleted) && whichClass("Class for the new pupils", classes, choice, set),
    sameChildren(app, contents),
  ];
  const change = ([label, words]: [string, string]) => h("li", h("b", h("bdi", label)), " ", words);
  const listed = lines.map((words) => h("li", words));
  return [
    h("div.sb-stack.sb-parcel.sb-try", { role: "status" }, h("h3", about), h("ul", listed)),
    changes.length > 0 &&
      h(
        "details.sb-changes",
        { open: changes.length <= 3 },
        h("summary", `What changes for ${counted(changes.length, "pupil")}`),
        h("ul.sb-lines", changes.map(change)),
      ),
    read === null ? choosing : progress("Taking in their work…", read, pupils),
  ];
}

/** Those in the chosen class who have a newcomer's name. */
const doublesOf = (app: TakeIn, contents: Contents) =>
  contents.doubles.filter((double) => double.class_id === choiceFor(app, contents).to);

function sameChildren(app: TakeIn, contents: Contents) {
  const [doubles, { same }] = [doublesOf(app, contents), choiceFor(app, contents)];
  if (!doubles.length) return null;
  const marking = (some: PossibleDuplicate[]) => (ticked: boolean) => {
    for (const { ours } of some) same[ticked ? "add" : "delete"](ours);
    app.set({});
  };
  const one = (double: PossibleDuplicate) =>
    tick(
      [h("bdi", double.label), " is one child"],
      same.has(double.ours),
      marking([double]),
      double.ours,
    );
  const all = doubles.every(({ ours }) => same.has(ours));
  return h(
    "div.sb-tip",
    { role: "group", "aria-label": "Added on both laptops" },
    h("p", "Added on both laptops? Tick to make them one pupil, with the work of both."),
    note("They keep their secret pictures from this laptop. It cannot be undone."),
    doubles.length > 2 && tick("All of them", all, marking(doubles)),
    doubles.map(one),
  );
}

function takeIn(app: TakeIn, contents: Contents) {
  const { view, send } = app;
  const choice = choiceFor(app, contents);
  const take = () => {
    const where = contents.needs_class || choice.deleted ? chosenClass(choice) : {};
    const ticked = doublesOf(app, contents).filter(({ ours }) => choice.same.has(ours));
    const same = ticked.map(({ ours }) => ({ id: ours }));
    send("take_in", { ...where, deleted: choice.deleted, same });
  };
  return button("Take it in", "check", take, { kind: "sb-go", off: view.body.read !== null });
}
