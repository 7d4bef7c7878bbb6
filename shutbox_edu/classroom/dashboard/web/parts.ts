// Small pieces that the dashboard's tabs share.

import { button, dialog, h, linkButton, picture, quietButton } from "#engine/dom.ts";
import { dialogForm } from "#engine/forms.ts";
import { named } from "#engine/screen.ts";

export const counted = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;
export const percent = (share) => (share === null ? "–" : `${share}%`);

export function go(app, place) {
  const open = () => app.send("open", place, { queued: true });
  if ("tab" in place) leaving(app, open);
  else open();
}

/** Do something that leaves the tab. It asks first if the tab has set `ui.tab.unsaved`. */
export function leaving(app, action, label = "Leave without it") {
  if (!app.ui.tab?.unsaved) return action();
  ask(app, () => {
    const { close } = app.ui.dialog;
    const leave = () => {
      close();
      action();
    };
    const stay = button("Keep my list", "back", close, { kind: "sb-go", autofocus: true });
    const body = h("div.sb-dialog-body", h("p", "If you go on, its names will not be kept."));
    const foot = h("div.sb-dialog-foot.sb-flex", button(label, "erase", leave), stay);
    return dialog("Your list is not saved", close, body, foot);
  });
}

/** A press about the class on show. */
export function tell({ send, view }, name, fields) {
  send(name, { class: view.group?.id, ...fields }, { queued: true });
}

/** Whether `shutbox serve` is behind this page, and not JupyterLab or plain Voila. */
export const hasServer = ({ view }) => view.page.served && !view.guarded;

/** A notebook has no heartbeat. */
export const refresh = (app) =>
  !app.view.page.served && button("Refresh", "again", () => go(app, {}));

/** card(title, {tools}, ...children). As for h(), the props are optional. */
export function card(title, ...contents) {
  const { props, children } = h("section", ...contents);
  const { tools, key = title } = props;
  return h("section.sb-card.sb-stack", { key }, h("div.sb-row", h("h2", title), tools), children);
}

export const buttons = (...children) => h("div.sb-buttons", children);
export const note = (...words) => h("p.sb-note", words);

export const names = (labels) => labels.map((name, place) => [place > 0 && ", ", h("bdi", name)]);

/** Facts in a sentence. No sum is broken over two lines. */
export function factNames(facts) {
  return facts.map(({ name }, place) => [place > 0 && "; ", h("span.sb-whole", name)]);
}

/** A list's line: a pupil's name, then something about them. */
export const pupilLine = (pupil, ...about) =>
  h("li.sb-row", { key: pupil.id }, h("span.sb-named", named(pupil)), about);

/** A pupil's name, which opens their sums. */
export function pupilButton(app, pupil) {
  const open = () => go(app, { tab: "sums", pupil: pupil.id, level: "", fact: "" });
  return h("button.sb-pupil", { type: "button", onclick: open }, named(pupil));
}

/** A link to something to print or save. Only `shutbox serve` has those pages. */
export function link(app, label, iconName, address, props = {}) {
  if (!hasServer(app) || !address) return null;
  const { page } = app.view;
  const opens = "download" in props ? {} : { target: "_blank" };
  return linkButton(label, iconName, `${page.home}teacher/${address}`, { ...opens, ...props });
}

/** A small link to a worksheet. `about` tells it from the others on the page. */
export function sheetLink(app, about, address) {
  const looks = { kind: "sb-quiet", "aria-label": `Sheet for ${about}` };
  return link(app, "Sheet", "print", address, looks);
}

export function progress(words, value, max) {
  const bar = h("progress.sb-under-way", { value, max: max || 1, "aria-label": words });
  return h("div.sb-stack", h("p", { role: "status" }, words), bar);
}

export function chart({ svg, table }) {
  const numbers = h("details", h("summary", "The numbers"), picture(table, "div.sb-numbers"));
  return [picture(svg), numbers];
}

/** In place of the frame, on a tab for the projector. */
export function top(app, title, ...tools) {
  const back = quietButton("Dashboard", "back", () => go(app, { tab: "today" }));
  const heading = h(app.view.page.served ? "h1.sb-title" : "div.sb-title", title);
  return [
    h("div.sb-row", back, heading, buttons(tools, refresh(app))),
    h("p.sb-said", { role: "status" }, app.ui.said),
  ];
}

/** Open a dialog, which `draw(app, close)` draws until it is closed or its press is accepted. */
export function ask(app, draw) {
  // A dialog that another has replaced also says that it closed.
  const close = () => app.ui.dialog?.close === close && app.set({ dialog: null });
  app.set({ dialog: { draw, close } });
}

/** A dialog whose button sends a press. A refusal is shown in it. */
export function form({ ui, view, send }, title, body, action, name, fields) {
  const submit = () => {
    ui.dialog.sent = name;
    send(name, fields());
  };
  const problem = ui.dialog.sent && view.page.refusal;
  return dialog(title, ui.dialog.close, dialogForm(body, problem, action, submit));
}

/** `done` is what to say afterwards. */
export function confirmDeleting(app, what, done, name, fields) {
  const body = [
    h("p", "Delete ", h("b", h("bdi", what)), "? This cannot be undone."),
    note(
      "The work goes too, from the class file and from every backup in its folder. ",
      "Delete any copies that you downloaded or printed yourself.",
    ),
    app.view.mishaps.beyond && h("p.sb-tip", app.view.mishaps.beyond),
  ];
  const action = ["Delete for good", "erase", "sb-danger"];
  const confirmed = () => {
    app.ui.deleted = done;
    return { ...fields, sure: true };
  };
  app.ui.accepted = null; // An earlier deletion's words would seem to be about this one.
  ask(app, () => form(app, "Are you sure?", body, action, name, confirmed));
}

export function deleteGuests(app) {
  const { guests } = app.view.body;
  const what = `the work saved in ${counted(guests, "browser")} with nobody signed in`;
  const done = "The guests’ work has been deleted.";
  const confirm = () => confirmDeleting(app, what, done, "delete_guests", {});
  return guests > 0 && button("Delete guests’ work", "erase", confirm, { kind: "sb-danger" });
}

export function howToOpen({ view }) {
  const command = `shutbox serve --classroom${view.demo ? " --demo" : ""}`;
  let words = "Pupils cannot join JupyterLab. To let the class’s devices in, run ";
  if (view.guarded)
    words = "Pupils cannot join Voila. To let the class’s devices in, stop it and run ";
  else if (view.page.served)
    words =
      "Only this computer can join for now. To let the class’s devices in, stop Shut the Box and run ";
  return h("p.sb-tip", words, h("code", command));
}
