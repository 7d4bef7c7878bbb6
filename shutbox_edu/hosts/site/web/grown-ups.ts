// For grown-ups: whether the work is safe here, copies of it, names, and a card's link.

import { button, dialog, h, icon, quietButton } from "#engine/dom.ts";
import { inBase64 } from "#engine/files.ts";
import { field, input, submits } from "#engine/forms.ts";
import { NOT_KEPT } from "./waiting.ts";

const MAY_CLEAR = "This browser may clear your work if you are away for a week.";

export function storageWarning({ view }, { python, device }, open) {
  if (python.keeps && (device.lasting || !view.has_work)) return null;
  const words = h("p", python.keeps ? MAY_CLEAR : NOT_KEPT);
  return h("div.sb-caution.sb-flex", words, quietButton("Keep it safe", "down", open));
}

export function grownUps(app, close, host) {
  const { view, ui } = app;
  const chosen = view.profiles.find(({ id }) => id === view.who);
  const tell = (name, fields) => {
    app.send(name, fields, { queued: true });
    app.set({ sent: true, problem: "" });
  };
  const body = h(
    "div.sb-dialog-body.sb-grown-ups",
    copies(app, host, tell),
    chosen && profile(app, chosen, tell),
    cardLink(app, host),
    h("a.sb-note", { href: `${host.base}licences.txt`, target: "_blank" }, "Licences"),
  );
  const problem = ui.problem || (ui.sent && view.page.refusal);
  const news = ui.sent && (app.busy() ? "One moment…" : view.news);
  const foot = h(
    "div.sb-dialog-foot.sb-outcome",
    h("p.sb-problem", { role: "alert" }, !app.busy() && problem),
    h("p.sb-news", { role: "status" }, !ui.problem && news),
  );
  return dialog("For grown-ups", close, body, foot);
}

function safety({ python, device }) {
  if (!python.keeps) return NOT_KEPT;
  if (device.lasting) return "Work stays on this device, and the browser has agreed to keep it.";
  return `Work stays on this device. ${MAY_CLEAR} Adding the site to the home screen helps.`;
}

function network({ device }) {
  if (device.offline) return "The site now works with no internet.";
  return "The site needs the internet each time that it is opened.";
}

function copies({ view }, host, tell) {
  const onchange = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    const data = file.size > view.most_bytes ? null : await inBase64(file);
    target.value = ""; // So that the same file can be chosen again.
    tell("take", { size: file.size, data });
  };
  const picker = h("input", { type: "file", onchange });
  return h(
    "section",
    h("h3", "Keep the work safe"),
    h("p", safety(host), " ", network(host)),
    h(
      "div.sb-line",
      button("Save a copy", "down", () => tell("save"), { kind: "sb-go" }),
      h("label.sb-button.sb-upload", icon("up"), "Open a copy", picker),
    ),
    h("p.sb-note", "Open a copy on another device to carry on there. The sums from both count."),
  );
}

function profile({ ui, set }, { id, name, label }, tell) {
  const typed = ui.newName ?? name;
  const box = input(typed, (newName) => set({ newName }), { maxlength: 60 });
  const removing = [
    h("p", "All of their work on this device goes too. This cannot be undone."),
    h(
      "div.sb-line",
      button("Keep them", "back", () => set({ removing: false })),
      button("Remove for good", "erase", () => tell("remove", { who: id }), { kind: "sb-danger" }),
    ),
  ];
  return h(
    "section",
    h("h3", h("bdi", label)),
    h(
      "form.sb-line",
      submits(() => tell("rename", { who: id, name: typed })),
      field("Name on this device", box),
      button("Rename", "pencil", null, { type: "submit" }),
    ),
    ui.removing
      ? removing
      : h(
          "div.sb-line",
          quietButton("Remove from this device", "erase", () => set({ removing: true })),
        ),
  );
}

/** An iPad's camera opens Safari, which shares nothing with the site on the home screen. */
function cardLink({ ui, set }, { base, go }) {
  const box = input(ui.link ?? "", (link) => set({ link }), { inputmode: "url" });
  const open = () => {
    const [, fragment] = (ui.link ?? "").trim().split("#");
    if (fragment?.includes("=")) go(`${base}practice#${fragment}`);
    else set({ problem: "That is not a home card's link. Copy all of it, and paste it here." });
  };
  return h(
    "section",
    h("h3", "Homework"),
    h(
      "form.sb-line",
      submits(open),
      field("No camera? Paste the link from the teacher", box),
      button("Open", "next", null, { type: "submit" }),
    ),
  );
}
