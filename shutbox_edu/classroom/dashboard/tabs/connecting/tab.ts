// Trying one tablet, and what to do if it does not arrive.

import { button, h, icon, picture } from "#engine/dom.ts";
import { saveFile } from "#engine/files.ts";
import { field, select } from "#engine/forms.ts";
import type { Finding } from "#views/classroom/dashboard/tabs/connecting/findings";
import type { ConnectingView, Trial } from "#views/classroom/dashboard/tabs/connecting/tab";
import { buttons, card, go, note, type TabApp, tell } from "../../web/parts.ts";
import "./tab.css";

type Connecting = TabApp<ConnectingView, { copied: boolean }>;

const finding = ({ cause, cure }: Finding) => [h("b", cause), " ", cure];

export function draw(app: Connecting) {
  const { trial, address, addresses } = app.view.body;
  if (!trial) return card("No tablet arrives", note("This laptop is not open to a class."));
  const choose = (address: string) => tell(app, "address", { address });
  const waiting = trial.arrival !== "arrived";
  const found = card(
    waiting ? "No tablet arrives" : "The way is open",
    waiting && note("Try these in order."),
    h(
      "ol.sb-causes",
      { "aria-live": "polite" },
      trial.findings.map((each) => h("li", { key: each.cause }, finding(each))),
    ),
    addresses.length > 1 && field("Network", select(addresses, address, choose)),
    scanning(app, trial),
  );
  return h("div.sb-columns.sb-even", found, trial.note && forTechnician(app, trial.note));
}

function forTechnician(app: Connecting, text: string) {
  const save = () => saveFile({ name: "shut-the-box-note.txt", text });
  async function copy() {
    await navigator.clipboard.writeText(text);
    app.ui.tab.copied = true;
    app.set({});
  }
  const copying =
    isSecureContext &&
    button(app.ui.tab.copied ? "Copied" : "Copy", "check", copy, { key: "copy", kind: "sb-go" });
  const tools = buttons(copying, button("Save", "down", save));
  return card("A note for your technician", { tools }, h("pre.sb-tip.sb-for-technician", text));
}

function scanning({ view: { group } }: TabApp, { link, qr, arrival }: Trial) {
  const status =
    arrival === "arrived"
      ? h("b.sb-on", icon("check"), " A tablet has arrived.")
      : [h("span.sb-spinner"), "Waiting for a tablet…"];
  const words = h(
    "div.sb-stack",
    h("p", "Scan this with the tablet’s camera, or type ", h("b", link), " in its browser."),
    group && note("If it asks for the class code, that is ", h("b", group.code), "."),
    h("p.sb-flex", { role: "status" }, status),
  );
  return link && h("div.sb-first-tablet.sb-flow", qr && picture(qr), words);
}

/** The last of a class's first steps. */
export function tryOneTablet(app: TabApp, trial: Trial) {
  const overdue = trial.arrival === "overdue";
  const open = () => go(app, { tab: "connecting" });
  const more = button("No tablet arrives?", "question", open, { kind: overdue ? "" : "sb-quiet" });
  const help = h(
    "div.sb-row",
    { class: overdue && "sb-tip" },
    overdue && h("p", "Have you tried, and nothing came? ", finding(trial.findings[0])),
    more,
  );
  return [scanning(app, trial), trial.arrival !== "arrived" && help];
}
