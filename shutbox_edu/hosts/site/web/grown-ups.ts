// For grown-ups: whether the work is safe here, copies of it, names, and a card's link.

import { type Action, button, dialog, h, icon, quietButton } from "#engine/dom.ts";
import { inBase64 } from "#engine/files.ts";
import { type Edit, field, input, submits } from "#engine/forms.ts";
import { phrase } from "#engine/phrases.ts";
import type { Profile } from "#views/hosts/home/view";
import { ageField } from "../../home/web/add-me.ts";
import { site } from "./build-info.ts";
import type { Browser, Home } from "./home.ts";
import { notKept } from "./waiting.ts";

type Tell = (name: string, fields?: object) => void;

export function storageWarning({ view }: Home, { python, device }: Browser, open: Action) {
  if (python.keeps && (device.lasting || !view.has_work)) return null;
  const mayClear = phrase("This browser may clear your work if you are away for a week.");
  const words = h("p", python.keeps ? mayClear : notKept());
  return h(
    "div.sb-caution.sb-tip.sb-flex",
    words,
    quietButton(phrase("Keep it safe"), "down", open),
  );
}

export function grownUps(app: Home, close: Action, browser: Browser) {
  const { view, ui } = app;
  const chosen = view.profiles.find(({ id }) => id === view.who);
  const tell: Tell = (name, fields) => {
    app.send(name, fields, { queued: true });
    app.set({ sent: true, problem: "" });
  };
  const body = h(
    "div.sb-dialog-body.sb-grown-ups",
    copies(app, browser, tell),
    chosen && profile(app, chosen, tell),
    cardLink(app, browser),
    h("a.sb-note", { href: `${site.base}licences.txt`, target: "_blank" }, phrase("Licences")),
  );
  const problem = ui.problem || (ui.sent && view.page.refusal);
  const news = ui.sent && (app.busy() ? phrase("One moment…") : view.news);
  const foot = h(
    "div.sb-dialog-foot.sb-outcome",
    h("p.sb-problem", { role: "alert" }, !app.busy() && problem),
    h("p.sb-news", { role: "status" }, !ui.problem && news),
  );
  return dialog(phrase("For grown-ups"), close, body, foot);
}

function safety({ python, device }: Browser) {
  if (!python.keeps) return notKept();
  if (device.lasting)
    return phrase("Work stays on this device, and the browser has agreed to keep it.");
  return phrase(
    "Work stays on this device. This browser may clear your work if you are away for a week. Adding the site to the home screen helps.",
  );
}

function network({ device }: Browser) {
  if (device.offline) return phrase("The site now works with no internet.");
  return phrase("The site needs the internet each time that it is opened.");
}

function copies({ view }: Home, browser: Browser, tell: Tell) {
  const onchange = async ({ target }: Edit) => {
    const file = target.files?.[0];
    if (!file) return;
    const data = file.size > view.most_bytes ? null : await inBase64(file);
    target.value = ""; // So that the same file can be chosen again.
    tell("take", { size: file.size, data });
  };
  const picker = h("input", { type: "file", onchange });
  return h(
    "section",
    h("h3", phrase("Keep the work safe")),
    h("p", safety(browser), " ", network(browser)),
    h(
      "div.sb-line.sb-flow",
      button(phrase("Save a copy"), "down", () => tell("save"), { kind: "sb-go" }),
      h("label.sb-button.sb-upload", icon("up"), phrase("Open a copy"), picker),
    ),
    h(
      "p.sb-note",
      phrase("Open a copy on another device to carry on there. The sums from both count."),
    ),
  );
}

function profile({ view, ui, set }: Home, { id, name, label, age }: Profile, tell: Tell) {
  const typed = ui.newName ?? name;
  const box = input(typed, (newName) => set({ newName }), { maxlength: 60 });
  const removing = [
    h("p", phrase("All of their work on this device goes too. This cannot be undone.")),
    h(
      "div.sb-line.sb-flow",
      button(phrase("Keep them"), "back", () => set({ removing: false })),
      button(phrase("Remove for good"), "erase", () => tell("remove", { who: id }), {
        kind: "sb-danger",
      }),
    ),
  ];
  return h(
    "section",
    h("h3", h("bdi", label)),
    h(
      "form.sb-line.sb-flow",
      submits(() => tell("rename", { who: id, name: typed })),
      field(phrase("Name on this device"), box),
      button(phrase("Rename"), "pencil", null, { type: "submit" }),
    ),
    ageField(phrase("Age, so that what suits them comes first"), view.ages, age, (age) =>
      tell("age", { who: id, age }),
    ),
    ui.removing
      ? removing
      : h(
          "div.sb-line.sb-flow",
          quietButton(phrase("Remove from this device"), "erase", () => set({ removing: true })),
        ),
  );
}

/** An iPad's camera opens Safari, which shares nothing with the site on the home screen. */
function cardLink({ ui, set }: Home, { go }: Browser) {
  const box = input(ui.link ?? "", (link) => set({ link }), { inputmode: "url" });
  const open = () => {
    const [, fragment] = (ui.link ?? "").trim().split("#");
    if (fragment?.includes("=")) go(`${site.base}practice#${fragment}`);
    else
      set({
        problem: phrase("That is not a home card's link. Copy all of it, and paste it here."),
      });
  };
  return h(
    "section",
    h("h3", phrase("Homework")),
    h(
      "form.sb-line.sb-flow",
      submits(open),
      field(phrase("No camera? Paste the link from the teacher"), box),
      button(phrase("Open"), "next", null, { type: "submit" }),
    ),
  );
}
