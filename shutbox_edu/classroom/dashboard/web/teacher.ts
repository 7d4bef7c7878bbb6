// The dashboard's frame: the class, the controls for the whole room, and the tabs.

import { button, type Child, h, linkButton, quietButton } from "#engine/dom.ts";
import { select } from "#engine/forms.ts";
import type { Press } from "#engine/link.ts";
import { type App, bar, focusNext, screen } from "#engine/screen.ts";
import type { DashboardView } from "#views/classroom/dashboard/dashboard";
import type { LockedView } from "#views/classroom/dashboard/lock";
import { order, stopButton } from "../tabs/laptop/orders.ts";
import { holdReminder } from "../tabs/leading/pacing.ts";
import { askForKey } from "./lock.ts";
import {
  ask,
  buttons,
  card,
  type FrameUi,
  go,
  leaving,
  link,
  refresh,
  type TabApp,
  tell,
} from "./parts.ts";
import { sending, sentWords } from "./sending.ts";
import "../tabs/leading/replica.ts"; // It brings the shared styles and the lessons', which ours must follow.
import "./teacher.css";

/** What a tab.ts exports. */
interface TabScript {
  /** A projected tab has no frame, so it is given the room's controls to place. */
  draw(app: TabApp, room?: Child): Child;
  answered?(app: TabApp, press: Press): void;
  /** Words that confirm a press. */
  said?(app: TabApp, press: Press): Child;
}

// esbuild takes in every tab.ts under tabs/.
declare function require(path: string): TabScript;
const openTab = (view: DashboardView) => require(`../tabs/${view.folder}/tab.ts`);

type Locked = App<LockedView, FrameUi>;
const isLocked = (app: Locked | TabApp): app is Locked => "locked" in app.view;

// The place is kept in the address, so that a projector that reloads does not fall back to names.
function viewed(app: Locked | TabApp, press: Press | null) {
  if (isLocked(app)) {
    if (press?.do !== "unlock" && app.view.page.served) queueMicrotask(() => focusNext(app));
    Object.assign(app.ui, { begun: false, showing: "" });
    return;
  }
  const { ui, view } = app;
  if (!ui.begun) {
    ui.key = "";
    ui.begun = true;
    const place = view.page.served ? new URLSearchParams(location.hash.slice(1)) : [];
    ui.finding = !view.tab || [...place].length > 0;
    if (ui.finding) go(app, Object.fromEntries(place));
  } else if (press?.do === "open") ui.finding = false;
  if (ui.finding) return;
  if (view.page.served) {
    const place = `#${new URLSearchParams(Object.entries(view.place).filter(([, at]) => at))}`;
    if (place !== location.hash) history.replaceState(history.state, "", place);
  }
  const showing = `${view.place.class} ${view.tab} ${view.place.pupil}`;
  if (showing !== ui.showing) {
    if (ui.showing && view.page.served) scrollTo(0, 0);
    Object.assign(ui, { showing, dialog: null, tab: {}, accepted: null });
  }
  if (!press) return;
  openTab(view).answered?.(app, press);
  ui.accepted = view.page.refusal ? null : press;
  if (ui.accepted && press.do === ui.dialog?.sent) ui.dialog = null;
}

/** What the latest press did. It is worked out from each view, so it goes when it is untrue. */
function said(app: TabApp) {
  const { ui, view } = app;
  const press = ui.accepted;
  if (!press) return null;
  if (press.do.startsWith("delete_")) return ui.deleted;
  if (press.do !== "send") return openTab(view).said?.(app, press);
  return view.group?.sent_to === press.page && sentWords(app, String(press.page));
}

function draw(app: Locked | TabApp) {
  if (isLocked(app)) return askForKey(app);
  const { ui, view } = app;
  if (view.damaged) return card("The saved work is damaged", buttons(restoreNow(app)));
  if (ui.finding) return h("p", { role: "status" }, "Opening the dashboard…");
  ui.said = said(app);
  const demo = view.demo && h("p.sb-demo", "Demo: this class is simulated. Nothing is kept.");
  const opened = ui.dialog?.draw();
  if (view.projected) return [demo, openTab(view).draw(app, room(app)), opened];
  return [
    demo,
    topBar(app),
    view.tab !== "new" &&
      view.groups.length > 0 &&
      h("div.sb-row.sb-steering", tabs(app), controls(app)),
    view.group?.paused && h("p.sb-tip", "Every board is paused until you press Carry on."),
    holdReminder(app),
    warnings(app),
    h("p.sb-said", { role: "status" }, ui.said),
    h("div.sb-stack", { key: view.tab }, openTab(view).draw(app)),
    opened,
  ];
}

const restoreNow = (app: TabApp) =>
  button("Restore a backup", "undo", () => order(app, "restore"), { kind: "sb-go" });

function warnings(app: TabApp) {
  if (!app.view.warnings) return null;
  const { repairs, owed, disk, lookalikes } = app.view.warnings;
  const answer = (label: string, iconName: string, name: string, fields?: object) =>
    button(label, iconName, () => tell(app, name, fields));
  const notice = (key: string, lines: string[], ...answers: Child[]) =>
    h(
      "div.sb-tip.sb-row.sb-mishap",
      { key, role: "alert" },
      h(
        "div",
        lines.map((words) => h("p", words)),
      ),
      h("div.sb-buttons", answers),
    );
  return [
    repairs.length > 0 && notice("repairs", repairs, answer("OK", "check", "repairs_read")),
    disk && notice("disk", [disk]),
    owed && notice("owed", [owed], answer("Finish deleting", "erase", "finish_deleting")),
    lookalikes &&
      notice(
        "lookalikes",
        [lookalikes],
        answer("Delete that child too", "erase", "lookalikes", { same: true }),
        answer("It is another child", "check", "lookalikes", { same: false }),
      ),
  ];
}

function topBar(app: TabApp) {
  const stop = app.view.onLaptop && stopButton(app, "sb-quiet sb-of-laptop");
  const top = bar(app, "Teacher", classPicker(app), helpAndLaptop(app), lockOrRefresh(app), stop);
  top.props.onclick = (event: Event) => {
    const pressed = (event.target as Element).closest("a");
    if (!pressed || pressed.target || !app.ui.tab.unsaved) return;
    event.preventDefault();
    leaving(app, () => {
      app.ui.tab.unsaved = false;
      pressed.click();
    });
  };
  return top;
}

function classPicker(app: TabApp) {
  const { groups, place, tab } = app.view;
  const pick = (id: string) =>
    go(app, id ? { class: id, tab: tab === "new" ? "today" : tab } : { tab: "new" });
  const options: [string, string][] = [...groups, ["", "+ New class"]];
  const props = { "aria-label": "Class", class: "sb-classes" };
  return groups.length > 0 && select(options, tab === "new" ? "" : place.class, pick, props);
}

function helpAndLaptop(app: TabApp) {
  const { onLaptop, tab, groups } = app.view;
  const open = () => go(app, { tab: "laptop" });
  const looks = { kind: "sb-quiet sb-of-laptop", "aria-current": tab === "laptop" && "page" };
  return [
    groups.length === 0 &&
      tab !== "new" &&
      button("Add your class", "plus", () => go(app, { tab: "new" }), { kind: "sb-go" }),
    link(app, "Help", "question", "help/", { kind: "sb-quiet" }),
    onLaptop && button("This laptop", "settings", open, looks),
  ];
}

function lockOrRefresh(app: TabApp) {
  const { page, guarded } = app.view;
  const lock = () => leaving(app, () => tell(app, "lock"));
  if (guarded) return [refresh(app), quietButton("Lock", "key", lock)];
  if (!page.served) return refresh(app);
  return linkButton("Lock", "key", `${page.home}teacher/lock`, { kind: "sb-quiet" });
}

function tabs(app: TabApp) {
  const open = ["import", "take-in"].includes(app.view.tab) ? "pupils" : app.view.tab;
  const tab = ([, label, iconName, name]: DashboardView["buttons"][number]) =>
    button(label, iconName, () => go(app, { tab: name, pupil: "", level: "", fact: "" }), {
      kind: "sb-tab",
      "aria-current": name === open ? "page" : null,
    });
  return h("nav.sb-tabs", { "aria-label": "Dashboard" }, app.view.buttons.map(tab));
}

function controls(app: TabApp) {
  const { group, tab, place } = app.view;
  const lesson = tab === "lessons" && { lesson: place.lesson };
  const join = button("Join page", "key", () => go(app, { tab: "join" }));
  const projector = button("Projector", "screen", () => go(app, { tab: "wall", ...lesson }));
  return buttons(group && join, projector, room(app));
}

/** Sending and pausing, which are wanted at the projector too. */
function room(app: TabApp) {
  const { group } = app.view;
  if (!group) return null;
  const pause = () => tell(app, "pause", { paused: !group.paused });
  const show = () => tell(app, "leave_in_view", { on: !group.in_view });
  return [
    group.paused &&
      button("Leave in view", "chart", show, { "aria-pressed": String(group.in_view) }),
    button("Send to…", "next", () => ask(app, sending())),
    group.paused
      ? button("Carry on", "play", pause, { key: "pause", kind: "sb-go" })
      : button("Pause", "pause", pause, { key: "pause" }),
  ];
}

export default screen<DashboardView | LockedView, FrameUi>({ name: "teacher", draw, viewed });
