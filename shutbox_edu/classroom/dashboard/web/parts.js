// Small pieces that the dashboard's tabs share.

import { button, dialog, h, icon, picture } from "#engine/dom.js";

export const counted = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;
export const percent = (share) => (share === null ? "–" : `${share}%`);

export function go({ send }, place) {
  send("open", place, { queued: true });
}

/** A press about the class on show. */
export function tell({ send, view }, name, fields) {
  send(name, { class: view.group?.id, ...fields }, { queued: true });
}

/** A notebook has no heartbeat. */
export const refresh = (app) =>
  !app.view.page.served && button("Refresh", "again", () => go(app, {}));

export function card(title, props, ...children) {
  const { tools, ...rest } = props ?? {};
  const head = h("div.sb-row", null, h("h2", null, title), tools);
  return h("section.sb-card.sb-stack", { key: title, ...rest }, head, children);
}

export const note = (...words) => h("p.sb-note", null, words);

export const cross = () => h("span.sb-problem", { role: "img", "aria-label": "Wrong:" }, "✗ ");

export function named({ badge, label }) {
  return [h("span.sb-badge", { "aria-hidden": "true" }, badge), h("bdi", null, label)];
}

/** A pupil's name, which opens their sums. */
export function pupilButton(app, pupil) {
  const open = () => go(app, { tab: "sums", pupil: pupil.id, fact: "" });
  return h("button.sb-pupil", { type: "button", onclick: open }, named(pupil));
}

/** A link to something to print or save. Only `shutbox serve` has those pages. */
export function link({ view: { page } }, label, iconName, address, props = {}) {
  if (!page.served || !address) return null;
  const { kind, ...rest } = props;
  const opens = "download" in rest ? {} : { target: "_blank" };
  return h(
    "a.sb-button",
    { key: label, class: kind, href: `${page.home}teacher/${address}`, ...opens, ...rest },
    icon(iconName),
    h("span.sb-label", null, label),
  );
}

export function chart({ svg, table }) {
  return [
    picture(svg),
    h("details", null, h("summary", null, "The numbers"), picture(table, "div.sb-numbers")),
  ];
}

export function table(headings, rows) {
  const row = ({ key, cells: [first, ...rest] }) =>
    h(
      "tr",
      { key },
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", null, cell)),
    );
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "div.sb-scroll",
    null,
    h(
      "table.sb-table",
      null,
      h("thead", null, h("tr", null, head)),
      h("tbody", null, rows.map(row)),
    ),
  );
}

/** Open a dialog, which `draw(app, close)` draws until it is closed or its press is accepted. */
export function ask(app, draw) {
  const { ui, redraw } = app;
  const close = () => {
    if (ui.dialog?.close !== close) return; // A dialog that another replaced also says it closed.
    ui.dialog = null;
    redraw();
  };
  ui.dialog = { draw, close };
  redraw();
}

/** A dialog whose button sends a press. A refusal is shown in it. */
export function form(app, title, body, [label, iconName, kind], name, fields) {
  const { ui, view } = app;
  const submit = (event) => {
    event.preventDefault();
    ui.dialog.sent = name;
    app.send(name, fields());
  };
  return dialog(
    title,
    ui.dialog.close,
    h(
      "form",
      { onsubmit: submit },
      h("div.sb-dialog-body", null, body),
      h(
        "div.sb-dialog-foot",
        null,
        h("p.sb-problem", { role: "alert" }, ui.dialog.sent && view.page.refusal),
        button(label, iconName, null, { kind, type: "submit" }),
      ),
    ),
  );
}

export function confirmDeleting(app, what, name, fields) {
  const body = [
    h("p", null, "Delete ", h("b", null, h("bdi", null, what)), "? This cannot be undone."),
    note(
      "The work goes too, from the class file and from every backup in its folder. ",
      "Delete any copies that you downloaded or printed yourself.",
    ),
  ];
  const action = ["Delete for good", "erase", "sb-danger"];
  ask(app, () => form(app, "Are you sure?", body, action, name, () => ({ ...fields, sure: true })));
}

export function deleteGuests(app) {
  const { guests } = app.view.body;
  const what = `the work saved in ${counted(guests, "browser")} with nobody signed in`;
  const confirm = () => confirmDeleting(app, what, "delete_guests", {});
  return guests > 0 && button("Delete guests’ work", "erase", confirm, { kind: "sb-danger" });
}

export function howToOpen({ view }) {
  const command = `shutbox serve --classroom${view.demo ? " --demo" : ""}`;
  return h(
    "p.sb-tip",
    null,
    view.page.served ? "Only this computer can join for now. " : "Pupils cannot join JupyterLab. ",
    `To let the class’s devices in, ${view.page.served ? "stop Shut the Box and " : ""}run `,
    h("code", null, command),
  );
}
