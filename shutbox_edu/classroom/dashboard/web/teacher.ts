// The dashboard's frame: the class, the controls for the whole room, and the tabs.

import { button, dialog, h, linkButton, quietButton } from "#engine/dom.ts";
import { select } from "#engine/forms.ts";
import { bar, focusNext, screen } from "#engine/screen.ts";
import { askForKey } from "./lock.ts";
import { holdReminder } from "./pacing.ts";
import { ask, buttons, go, leaving, note, refresh, tell } from "./parts.ts";
import "./replica.ts"; // It brings the shared styles and the lessons', which ours must follow.
import "./teacher.css";

// esbuild takes in every tabs/*/tab.ts. Each exports `draw(app)`, and perhaps `answered(app, press)`
// and `said(app, press)`, which confirms a press. `ui.tab` is its own, until it is left.
const openTab = (view) => require(`../tabs/${view.folder}/tab.ts`);

// The place is kept in the address, so that a projector that reloads does not fall back to names.
function viewed(app, press) {
  const { ui, view } = app;
  if ("locked" in view) {
    if (press?.do !== "unlock" && view.page.served) queueMicrotask(() => focusNext(app));
    Object.assign(ui, { begun: false, showing: "" });
    return;
  }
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
function said(app) {
  const { ui, view } = app;
  const press = ui.accepted;
  if (!press) return null;
  if (press.do.startsWith("delete_")) return ui.deleted;
  if (press.do !== "send") return openTab(view).said?.(app, press);
  const title = new Map(view.activities).get(press.page);
  return view.group?.sent_to === press.page && `The class has been sent to ${title}.`;
}

function draw(app) {
  const { ui, view } = app;
  if ("locked" in view) return askForKey(app);
  if (ui.finding) return h("p", { role: "status" }, "Opening the dashboard…");
  ui.said = said(app);
  const demo = view.demo && h("p.sb-demo", "Demo: this class is simulated. Nothing is kept.");
  const opened = ui.dialog?.draw(app);
  if (view.projected) return [demo, openTab(view).draw(app, room(app)), opened];
  return [
    demo,
    topBar(app),
    view.tab !== "new" &&
      view.groups.length > 0 &&
      h("div.sb-row.sb-steering", tabs(app), controls(app)),
    view.group?.paused && h("p.sb-tip", "Every board is paused until you press Carry on."),
    holdReminder(app),
    mishaps(app),
    h("p.sb-said", { role: "status" }, ui.said),
    h("div.sb-stack", { key: view.tab }, openTab(view).draw(app)),
    opened,
  ];
}

function mishaps(app) {
  const { repairs, owed, lookalikes } = app.view.mishaps;
  const answer = (label, iconName, ...press) => button(label, iconName, () => tell(app, ...press));
  const notice = (key, lines, ...answers) =>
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

function topBar(app) {
  const top = bar(app, "Teacher", classPicker(app), lockOrRefresh(app));
  top.props.onclick = (event) => {
    const link = event.target.closest("a");
    if (!link || !app.ui.tab.unsaved) return;
    event.preventDefault();
    leaving(app, () => {
      app.ui.tab.unsaved = false;
      link.click();
    });
  };
  return top;
}

function classPicker(app) {
  const { groups, place, tab } = app.view;
  const pick = (id) =>
    go(app, id ? { class: id, tab: tab === "new" ? "today" : tab } : { tab: "new" });
  const options = [...groups, ["", "+ New class"]];
  const props = { "aria-label": "Class", class: "sb-classes" };
  return groups.length > 0 && select(options, tab === "new" ? "" : place.class, pick, props);
}

function lockOrRefresh(app) {
  const { page, guarded } = app.view;
  const lock = () => leaving(app, () => tell(app, "lock"));
  if (guarded) return [refresh(app), quietButton("Lock", "key", lock)];
  if (!page.served) return refresh(app);
  return linkButton("Lock", "key", `${page.home}teacher/lock`, { kind: "sb-quiet" });
}

function tabs(app) {
  const open = ["import", "take-in"].includes(app.view.tab) ? "pupils" : app.view.tab;
  const tab = ([, label, iconName, name]) =>
    button(label, iconName, () => go(app, { tab: name, pupil: "", level: "", fact: "" }), {
      kind: "sb-tab",
      "aria-current": name === open ? "page" : null,
    });
  return h("nav.sb-tabs", { "aria-label": "Dashboard" }, app.view.buttons.map(tab));
}

function controls(app) {
  const { group, tab, body } = app.view;
  const lesson = tab === "lessons" && { lesson: body.address };
  const join = button("Join page", "key", () => go(app, { tab: "join" }));
  const wall = button("Projector", "screen", () => go(app, { tab: "wall", ...lesson }));
  return group && buttons(join, wall, room(app));
}

/** Sending and pausing, which are wanted at the projector too. */
function room(app) {
  const { group } = app.view;
  if (!group) return null;
  const pause = () => tell(app, "pause", { paused: !group.paused });
  const show = () => tell(app, "leave_in_view", { on: !group.in_view });
  return [
    group.paused &&
      button("Leave in view", "chart", show, { "aria-pressed": String(group.in_view) }),
    button("Send to…", "next", () => ask(app, sending)),
    group.paused
      ? button("Carry on", "play", pause, { key: "pause", kind: "sb-go" })
      : button("Pause", "pause", pause, { key: "pause" }),
  ];
}

function sending(app) {
  const send = (page) => () => {
    app.ui.dialog.sent = "send";
    tell(app, "send", { page });
  };
  const choice = ([page, title]) => button(title, null, send(page), { key: page });
  const words = note("Their work is saved first. Latecomers follow for the next 45 minutes.");
  const body = h("div.sb-dialog-body", words, h("div.sb-fields", app.view.activities.map(choice)));
  return dialog("Send everyone to", app.ui.dialog.close, body);
}

export default screen({ name: "teacher", draw, viewed });
