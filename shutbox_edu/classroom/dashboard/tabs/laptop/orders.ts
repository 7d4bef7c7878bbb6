// Buttons that the server itself obeys. Each sends a form, and the server answers with a page.

import { button, type Child, dialog, h } from "#engine/dom.ts";
import { xsrf } from "#engine/xsrf.ts";
import { ask, leaving, type TabApp } from "../../web/parts.ts";

export function order(app: TabApp, name: string, target = "") {
  const action = `${app.view.page.home}teacher/laptop/${name}`;
  const form = Object.assign(document.createElement("form"), { method: "post", action, target });
  for (const [name, value] of Object.entries({ _xsrf: xsrf(), place: location.hash.slice(1) }))
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  document.body.append(form);
  form.submit();
  form.remove();
}

function confirm(app: TabApp, name: string, title: string, words: Child, label: string) {
  ask(app, (_, close) => {
    const stay = button("Cancel", "back", close, { autofocus: true });
    const obey = button(label, "check", () => order(app, name), { kind: "sb-go" });
    const foot = h("div.sb-dialog-foot.sb-flex", stay, obey);
    return dialog(title, close, h("div.sb-dialog-body", h("p", words)), foot);
  });
}

export const openButton = (app: TabApp) =>
  button("Open to the class", "people", () => order(app, "open"), { kind: "sb-go" });

export function shutButton(app: TabApp) {
  const words = "Pupils’ work is saved. Their pages wait until you open to the class again.";
  return button("Close to the class", "close", () =>
    confirm(app, "shut", "Close to the class?", words, "Yes, close"),
  );
}

export function stopButton(app: TabApp, kind = "") {
  const words = "Pupils’ work is saved. If JupyterLab is open, save there first: it stops too.";
  const stop = () =>
    app.view.demo
      ? order(app, "stop")
      : confirm(app, "stop", "Stop Shut the Box?", words, "Yes, stop");
  return button("Stop", "leave", () => leaving(app, stop), { kind });
}

export function restoreButton(app: TabApp) {
  const words =
    "You choose it on the next page, while pupils’ pages wait. If JupyterLab is open, save there first: it stops.";
  return button("Restore a backup", "undo", () =>
    confirm(app, "restore", "Restore a backup?", words, "Choose a backup"),
  );
}

export const demoButton = (app: TabApp, kind = "") =>
  app.view.onLaptop &&
  !app.view.demo &&
  button("Look round a demo", "eye", () => order(app, "demo", "_blank"), { kind });

export function howToOpen(app: TabApp) {
  const { switchable, demo } = app.view;
  if (switchable)
    return h("div.sb-tip.sb-row", h("p", "Tablets cannot reach this laptop yet."), openButton(app));
  if (demo) return h("p.sb-tip", "Tablets cannot join the demo.");
  return h("p.sb-tip", "Tablets cannot join here. Stop this, and use the Shut the Box icon.");
}
