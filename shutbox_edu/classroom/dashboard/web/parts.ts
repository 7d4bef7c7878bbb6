// What the dashboard's tabs share: the type of their app, and small parts of a page.

import {
  type Action,
  type ButtonProps,
  button,
  type Child,
  dialog,
  h,
  linkButton,
  picture,
  quietButton,
} from "#engine/dom.ts";
import { dialogForm } from "#engine/forms.ts";
import type { Press } from "#engine/link.ts";
import { type App, named } from "#engine/screen.ts";
import type { DashboardView } from "#views/classroom/dashboard/dashboard";
import type { NamedPupil } from "#views/classroom/dashboard/tab";
import type { Chart } from "#views/pictures/charts";

/** The frame's scratch state. */
export interface FrameUi {
  key: string; // As typed, while it is locked.
  begun: boolean;
  finding: boolean; // Python has not yet opened the place in the page's address.
  showing: string; // The class, tab and pupil. What follows is forgotten when they change.
  tab: { unsaved?: boolean };
  dialog: { draw(): Child; close: Action; sent?: string } | null;
  accepted: Press | null; // The latest press, unless it was refused.
  deleted: string; // What to say once a deletion is accepted.
  said: Child;
  resizes: ResizeObserver; // Keeps replicas of pupils' screens fitted.
}

/** A tab's app. `Body` is what its Python draws, and `Own` is what it keeps in `ui.tab`. */
export type TabApp<Body = unknown, Own = unknown> = App<DashboardView & { body: Body }, FrameUi> & {
  ui: { tab: FrameUi["tab"] & Partial<Own> };
};

export const counted = (number: number, thing: string) =>
  `${number} ${thing}${number === 1 ? "" : "s"}`;
export const percent = (share: number | null) => (share === null ? "–" : `${share}%`);

export function go(app: TabApp, place: Record<string, string>) {
  const open = () => app.send("open", place, { queued: true });
  if ("tab" in place) leaving(app, open);
  else open();
}

/** Do something that leaves the tab. It asks first if the tab has set `ui.tab.unsaved`. */
export function leaving(app: TabApp, action: Action, label = "Leave without it") {
  if (!app.ui.tab?.unsaved) return action();
  ask(app, (_, close) => {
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
export function tell({ send, view }: TabApp, name: string, fields?: object) {
  send(name, { class: view.group?.id, ...fields }, { queued: true });
}

/** Whether our own server is behind this page, and not JupyterLab or plain Voila. */
export const hasServer = ({ view }: TabApp) => view.page.served && !view.guarded;

/** A notebook has no heartbeat. */
export const refresh = (app: TabApp) =>
  !app.view.page.served && button("Refresh", "again", () => go(app, {}));

type CardProps = { tools?: Child; key?: string | number };

/** card(title, {tools}, ...children). As for h(), the props are optional. */
export function card(title: string, first?: CardProps | Child, ...rest: Child[]) {
  const { props, children } = h("section", first, ...rest);
  const { tools, key = title }: CardProps = props;
  return h("section.sb-card.sb-stack", { key }, h("div.sb-row", h("h2", title), tools), children);
}

export const buttons = (...children: Child[]) => h("div.sb-buttons", children);
export const note = (...words: Child[]) => h("p.sb-note", words);
export const cross = () => h("span.sb-problem", { role: "img", "aria-label": "Wrong:" }, "✗ ");

export const names = (labels: string[]) =>
  labels.map((name, place) => [place > 0 && ", ", h("bdi", name)]);

/** Facts in a sentence. No sum is broken over two lines. */
export function factNames(facts: { name: string }[]) {
  return facts.map(({ name }, place) => [place > 0 && "; ", h("span.sb-whole", name)]);
}

/** A list's line: a pupil's name, then something about them. */
export const pupilLine = (pupil: NamedPupil, ...about: Child[]) =>
  h("li.sb-row", { key: pupil.id }, h("span.sb-named", named(pupil)), about);

/** A pupil's name, which opens their sums. */
export function pupilButton(app: TabApp, pupil: NamedPupil) {
  const open = () => go(app, { tab: "sums", pupil: pupil.id, level: "", fact: "" });
  return h("button.sb-pupil", { type: "button", onclick: open }, named(pupil));
}

/** A link to something to print or save. Only our own server has those pages. */
export function link(
  app: TabApp,
  label: string,
  iconName: string,
  address: string | null,
  props: ButtonProps = {},
) {
  if (!hasServer(app) || !address) return null;
  const { page } = app.view;
  const opens = "download" in props ? {} : { target: "_blank" };
  return linkButton(label, iconName, `${page.home}teacher/${address}`, { ...opens, ...props });
}

/** A small link to a worksheet. `about` tells it from the others on the page. */
export function sheetLink(app: TabApp, about: string, address: string | null) {
  const looks = { kind: "sb-quiet", "aria-label": `Sheet for ${about}` };
  return link(app, "Sheet", "print", address, looks);
}

export function progress(words: string, value: number, max: number) {
  const bar = h("progress.sb-under-way", { value, max: max || 1, "aria-label": words });
  return h("div.sb-stack", h("p", { role: "status" }, words), bar);
}

export function chart({ svg, table }: Chart) {
  const numbers = h("details", h("summary", "The numbers"), picture(table, "div.sb-numbers"));
  return [picture(svg), numbers];
}

/** In place of the frame, on a tab for the projector. */
export function top(app: TabApp, title: Child, ...tools: Child[]) {
  const back = quietButton("Dashboard", "back", () => go(app, { tab: "today" }));
  const heading = h(app.view.page.served ? "h1.sb-title" : "div.sb-title", title);
  return [
    h("div.sb-row", back, heading, buttons(tools, refresh(app))),
    h("p.sb-said", { role: "status" }, app.ui.said),
  ];
}

/** Open a dialog, which `draw(app, close)` draws until it is closed or its press is accepted. */
export function ask<Tab extends TabApp>(app: Tab, draw: (app: Tab, close: Action) => Child) {
  // A dialog that another has replaced also says that it closed.
  const close: Action = () => app.ui.dialog?.close === close && app.set({ dialog: null });
  app.set({ dialog: { draw: () => draw(app, close), close } });
}

export type Submit = Parameters<typeof dialogForm>[2];

/** A dialog whose button sends a press. A refusal is shown in it. */
export function form(
  { ui, view, send }: TabApp,
  title: string,
  body: Child,
  action: Submit,
  name: string,
  fields: () => object,
) {
  const open = ui.dialog;
  if (!open) return null;
  const submit = () => {
    open.sent = name;
    send(name, fields());
  };
  const problem = open.sent && view.page.refusal;
  return dialog(title, open.close, dialogForm(body, problem, action, submit));
}

/** `done` is what to say afterwards. */
export function confirmDeleting(
  app: TabApp,
  what: string,
  done: string,
  name: string,
  fields: object,
) {
  const beyond = app.view.warnings?.beyond;
  const body = [
    h("p", "Delete ", h("b", h("bdi", what)), "? This cannot be undone."),
    note(
      "The work goes too, from the class file and from every backup in its folder. ",
      "Delete any copies that you downloaded or printed yourself.",
    ),
    beyond && h("p.sb-tip", beyond),
  ];
  const action: Submit = ["Delete for good", "erase", "sb-danger"];
  const confirmed = () => {
    app.ui.deleted = done;
    return { ...fields, sure: true };
  };
  app.ui.accepted = null; // An earlier deletion's words would seem to be about this one.
  ask(app, () => form(app, "Are you sure?", body, action, name, confirmed));
}

export function deleteGuests(app: TabApp<{ guests: number }>) {
  const { guests } = app.view.body;
  const what = `the work saved in ${counted(guests, "browser")} with nobody signed in`;
  const done = "The guests’ work has been deleted.";
  const confirm = () => confirmDeleting(app, what, done, "delete_guests", {});
  return guests > 0 && button("Delete guests’ work", "erase", confirm, { kind: "sb-danger" });
}
