// Homework: the cards that go home, the files that come back, and who has done what.

import { button, h, headRow, icon, quietButton, row } from "#engine/dom.ts";
import { inBase64 } from "#engine/files.ts";
import { type Edit, field, input, submits } from "#engine/forms.ts";
import type { Press } from "#engine/link.ts";
import type { HomeworkView, WorkAtHome } from "#views/classroom/dashboard/tabs/homework/tab";
import type { HandedInFile } from "#views/classroom/homework/handed_in";
import {
  buttons,
  card,
  counted,
  hasServer,
  link,
  note,
  percent,
  progress,
  pupilButton,
  type TabApp,
  tell,
} from "../../web/parts.ts";
import { siteDownload } from "./site-download.ts";
import "./tab.css";

interface HomeworkUi {
  address: string | null; // As typed, while it is being changed.
  files: File[] | null; // Those that are being sent to Python, one by one.
  sent: number;
  problem: string | false;
}
type Homework = TabApp<HomeworkView, HomeworkUi>;

export function draw(app: Homework) {
  const { group, body } = app.view;
  if (!group) return card("Homework", h("p", "Homework is for a class. Choose or add one."));
  return h(
    "div.sb-stack.sb-homework",
    dropping(app),
    h("div.sb-errands", setting(app), collecting(app)),
    body.files.length > 0 && preview(app),
    atHome(app),
  );
}

export function answered(app: Homework, press: Press) {
  const { ui, view } = app;
  if (view.page.refusal) ui.tab.files = null;
  else if (press.do === "site") ui.tab.address = null;
  else if (press.do === "homework") sendNext(app);
  else if (press.do === "collect" && view.body.collecting) tell(app, "collect");
}

function setting(app: Homework) {
  const { ui, view, set } = app;
  const { site, caution, pupils } = view.body;
  const type = (address: string) => {
    ui.tab.address = address;
    set({});
  };
  if (site && typeof ui.tab.address !== "string") {
    const visit = h("a", { href: site, target: "_blank", rel: "noreferrer" }, site);
    const cards = `print/home-cards/${view.place.class}`;
    return card(
      "Send cards home",
      h("p", "Each card opens ", visit, " at that pupil’s level and focus."),
      caution && h("p.sb-tip", caution),
      !hasServer(app) && note("To print the cards, start Shut the Box from its icon."),
      buttons(
        pupils.length > 0 && link(app, "Home cards", "print", cards),
        quietButton("Change the address", "pencil", () => type(site)),
      ),
      h("details", h("summary", "Update the site"), h("div.sb-stack", siteDownload(app))),
    );
  }
  const box = input(ui.tab.address ?? "", type, { inputmode: "url", autocapitalize: "off" });
  return card(
    "Send cards home",
    h(
      "p",
      "Pupils work at home on a website that needs no install. Download it, have it put on the ",
      "school’s web space or any other host, and give its address here, once.",
    ),
    siteDownload(app),
    h(
      "form.sb-site",
      submits(() => tell(app, "site", { address: ui.tab.address ?? "" })),
      field("The site’s address", box),
      button("Save", "check", null, { kind: "sb-go", type: "submit" }),
    ),
  );
}

const busy = ({ ui, view }: Homework) => Boolean(ui.tab.files) || view.body.collecting;

function collecting(app: Homework) {
  const { ui, view } = app;
  const { outcome, files, site } = view.body;
  const chosen = ({ target }: Edit) => {
    take(app, [...(target.files ?? [])]);
    target.value = ""; // So that a new copy of the same file can be chosen.
  };
  const picker = h("input", {
    type: "file",
    multiple: true,
    onchange: chosen,
    disabled: busy(app),
  });
  const looks = { class: site && !view.body.waiting && "sb-go" };
  return card(
    "Collect homework",
    h(
      "div.sb-drop.sb-pile",
      h("p", "Drop the files that were handed in here, all at once."),
      h("label.sb-button.sb-upload", looks, icon("up"), "Choose the files", picker),
    ),
    ui.tab.files && progress("Opening the files…", ui.tab.sent ?? 0, ui.tab.files.length),
    h("p.sb-problem", { role: "alert" }, ui.tab.problem),
    h(
      "p.sb-collected",
      { role: "status" },
      outcome,
      outcome &&
        files.length > 0 &&
        h("span.sb-problem", ` ${counted(files.length, "file")} could not go in.`),
    ),
  );
}

/** Anywhere on the tab, since a file that missed would be opened in the dashboard's place. */
function dropping(app: Homework) {
  return {
    ondragover: (event: DragEvent) => event.preventDefault(),
    ondrop(event: DragEvent) {
      event.preventDefault();
      if (!busy(app)) take(app, [...(event.dataTransfer?.files ?? [])]);
    },
  };
}

function take(app: Homework, files: File[]) {
  const { ui, view } = app;
  const most = view.body.most_files;
  ui.tab.problem = files.length > most && `That is over ${most} files. Choose fewer at once.`;
  if (!ui.tab.problem) Object.assign(ui.tab, { files, sent: 0 });
  sendNext(app);
  app.set({});
}

async function sendNext(app: Homework) {
  const { tab } = app.ui;
  tab.sent ??= 0;
  const file = tab.files?.[tab.sent++];
  if (!file) {
    tab.files = null;
    return;
  }
  const data = file.size > app.view.body.most_bytes ? null : await inBase64(file);
  if (app.ui.tab === tab) tell(app, "homework", { name: file.name, size: file.size, data });
}

function preview(app: Homework) {
  const { files, waiting, collecting: begun, outcome } = app.view.body;
  const line = ({ name, pupil, words }: HandedInFile) =>
    h(
      "li.sb-handed.sb-flow",
      { class: !pupil && "sb-refused" },
      icon(pupil ? "check" : "close"),
      h("b", h("bdi", pupil || name)),
      h("span", pupil ? words : `Refused. ${words}`),
      pupil && h("small.sb-note", h("bdi", name)),
    );
  const refusedFirst = [...files].sort((a, b) => Number(!b.pupil) - Number(!a.pupil));
  const off = busy(app);
  const tools = buttons(
    waiting > 0 &&
      button(`Collect ${counted(waiting, "file")}`, "check", () => tell(app, "collect"), {
        key: "collect",
        kind: "sb-go",
        off,
      }),
    quietButton(waiting ? "Cancel" : "Close", "close", () => tell(app, "put_away"), { off }),
  );
  return card(
    outcome ? "Not collected" : "These files",
    { key: "files", tools },
    begun && progress("Collecting…", files.length - waiting, files.length),
    !outcome && !begun && note(waiting ? "Nothing is saved yet." : "There is no new work."),
    h("ul.sb-lines", refusedFirst.map(line)),
  );
}

function atHome(app: Homework) {
  const { pupils, site } = app.view.body;
  const ownCard = (pupil: WorkAtHome) =>
    link(app, "Card", "print", `print/home-cards/${app.view.place.class}?pupil=${pupil.id}`, {
      kind: "sb-quiet",
      "aria-label": `Home card for ${pupil.label}`,
    });
  const printable = Boolean(site) && hasServer(app);
  const cells = (pupil: WorkAtHome) => [
    pupilButton(app, pupil),
    pupil.last || "–",
    pupil.days || "–",
    pupil.sums || "–",
    percent(pupil.right),
    pupil.level || "–",
    pupil.lessons || "–",
    ...(printable ? [ownCard(pupil)] : []),
  ];
  const headings = [
    "Pupil",
    "Last worked",
    "Days",
    "Sums",
    "Right first time",
    "Level at home",
    "Lessons",
  ];
  const rows = pupils.map((pupil) => row(cells(pupil), pupil.id));
  const head = headRow(printable ? [...headings, "Home card"] : headings);
  const some = pupils.filter(({ last }) => last).length;
  return card(
    "Work from home",
    note(`${some} of ${pupils.length} have handed in. Their answers count on the other tabs too.`),
    rows.length > 0 && h("div.sb-scroll", h("table.sb-table", head, h("tbody", rows))),
  );
}
