// The dashboard's frame: the class, the controls for the whole room, and the tabs.

import { button, dialog, h, icon } from "#engine/dom.js";
import { select } from "#engine/forms.js";
import { bar, screen } from "#engine/screen.js";
import { dice, lessons } from "../tabs/lessons/tab.js";
import { pupils } from "../tabs/pupils/tab.js";
import { list } from "../tabs/roster/tab.js";
import { sums } from "../tabs/sums/tab.js";
import { today } from "../tabs/today/tab.js";
import { join, wall } from "../tabs/wall/tab.js";
import { ask, go, link, note, refresh, tell } from "./parts.js";
import "./teacher.css";

const TABS = [
  ["today", "Today", "hint"],
  ["sums", "Sums", "grid"],
  ["dice", "Dice", "dice"],
  ["lessons", "Lessons", "book"],
  ["pupils", "Pupils", "people"],
];
const BODIES = { today, sums, dice, lessons, pupils, new: list, import: list };
const PROJECTED = { join, wall };

// The place is kept in the address, so that a projector that reloads does not fall back to names.
function viewed(app, press) {
  const { ui, view } = app;
  if (!ui.begun) {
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
    Object.assign(ui, { showing, dialog: null, list: null, newName: "", said: "" });
  }
  if (press?.do === "read" && ui.list) ui.list.read = press.edit;
  if (!press || view.page.refusal) return;
  if (press.do === ui.dialog?.sent) ui.dialog = null;
  if (press.do === "add" && press.name === ui.newName) ui.newName = "";
  ui.said = said(view, press);
}

function said(view, press) {
  const title = new Map(view.activities).get(press.page);
  return {
    send: `The class has been sent to ${title}.`,
    add: view.body.added?.words,
    level: "The level is set.",
    delete_pupil: "Deleted.",
    delete_guests: "Deleted.",
  }[press.do];
}

function draw(app) {
  const { ui, view } = app;
  if (ui.finding) return h("p", { role: "status" }, "Opening the dashboard…");
  const demo =
    view.demo && h("p.sb-simulated", null, "Demo: this class is simulated. Nothing is kept.");
  const opened = ui.dialog?.draw(app);
  if (view.tab in PROJECTED) return [demo, PROJECTED[view.tab](app, room(app)), opened];
  return [
    demo,
    bar(app, "Teacher", classPicker(app), lockOrRefresh(app)),
    view.tab !== "new" && h("div.sb-row.sb-steering", null, tabs(app), controls(app)),
    view.group?.paused && h("p.sb-tip", null, "Every board is paused until you press Carry on."),
    h("p.sb-said", { role: "status" }, ui.said, newCard(app)),
    h("div.sb-stack", { key: view.tab }, BODIES[view.tab](app)),
    opened,
  ];
}

function newCard(app) {
  const { body, group } = app.view;
  if (!body.added || app.ui.said !== body.added.words) return null;
  return link(app, "Print their card", "print", `print/cards/${group.id}?pupil=${body.added.id}`);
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
  const { page } = app.view;
  if (!page.served) return refresh(app);
  const href = `${page.home}teacher/lock`;
  return h("a.sb-button.sb-quiet", { href }, icon("key"), h("span.sb-label", null, "Lock"));
}

function tabs(app) {
  const open = app.view.tab === "import" ? "pupils" : app.view.tab;
  const tab = ([name, label, iconName]) =>
    button(label, iconName, () => go(app, { tab: name, pupil: "", fact: "" }), {
      kind: "sb-tab",
      "aria-current": name === open ? "page" : null,
    });
  return h("nav.sb-tabs", { "aria-label": "Dashboard" }, TABS.map(tab));
}

function controls(app) {
  const { group, tab, body } = app.view;
  const lesson = tab === "lessons" ? body.address : group?.lesson;
  return (
    group &&
    h(
      "div.sb-buttons",
      null,
      button("Join page", "key", () => go(app, { tab: "join" })),
      button("Projector", "screen", () => go(app, { tab: "wall", lesson })),
      room(app),
    )
  );
}

/** Sending and pausing, which are wanted at the projector too. */
function room(app) {
  const { group } = app.view;
  if (!group) return null;
  const pause = () => tell(app, "pause", { paused: !group.paused });
  return [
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
  return dialog(
    "Send everyone to",
    app.ui.dialog.close,
    h(
      "div.sb-dialog-body",
      null,
      note("Their work is saved first. Latecomers follow for the next 45 minutes."),
      h(
        "div.sb-fields",
        null,
        app.view.activities.map(([page, title]) => button(title, null, send(page), { key: page })),
      ),
    ),
  );
}

export default screen({ name: "teacher", draw, viewed });
