// The site's home page. It is drawn at once from what was last known, and Python then catches it up.

import { button, dialog, h, icon, quietButton } from "#engine/dom.ts";
import { dialogForm, field, input } from "#engine/forms.ts";
import { named, screen } from "#engine/screen.ts";
import { fillRack } from "../../home/web/doors.ts";
import { grownUps, storageWarning } from "./grown-ups.ts";
import { handingIn } from "./handing-in.ts";
import { arriving } from "./waiting.ts";
import { whoseWork } from "./whose-work.ts";

export function homeScreen(site, python, device, go) {
  const placed = (markup) => markup.replaceAll("%BASE%/", site.base);
  const doors = site.doors.map(placed).map(withTiles);
  const lessons = placed(site.lessons);
  const host = { base: site.base, python, device, go };
  let showing = null;
  let onward = null; // What the child was doing, when there was a question to ask first.

  function draw(app) {
    showing = app;
    const { view, ui } = app;
    const chosen = view.profiles.find(({ id }) => id === device.who);
    const open = (name) => () => app.set({ dialog: name, sent: false });
    const dialogs = { add: adding, grownUps, handIn: handingIn };
    return [
      h(
        "div.sb-bar.sb-flex.sb-masthead",
        h("h1.sb-title", "Shut the Box"),
        arriving(python),
        chosen?.has_card && button("Hand in", "up", handIn, { kind: "sb-hand-in" }),
      ),
      profiles(app, chosen, open("add")),
      !chosen?.has_card && cardHolders(app),
      ready(doors[Number(view.puzzle_shut)], "doors"),
      storageWarning(app, host, open("grownUps")),
      ready(site.boxes.replace("%SHELF%", view.shelf), "shelf"),
      ready(lessons, "lessons"),
      h("p.sb-foot", quietButton("For grown-ups", "key", open("grownUps"))),
      view.asks_whose && view.who === chosen?.id && !ui.unsure
        ? whoseWork(app, chosen, () => app.set({ unsure: true }))
        : dialogs[ui.dialog]?.(app, () => app.set({ dialog: null }), host),
    ];
  }

  function chooser(app, id, words, props = {}) {
    const onclick = () => {
      device.choose(id);
      app.send("choose", { who: id }, { queued: true });
      app.set({});
    };
    return h("button.sb-button.sb-profile", { key: id, type: "button", onclick, ...props }, words);
  }

  function profiles(app, chosen, add) {
    const one = (id, words) =>
      chooser(app, id, words, { "aria-pressed": String(id === (chosen?.id ?? "")) });
    return h(
      "div.sb-profiles",
      { role: "group", "aria-label": "Who is here?" },
      one("", [icon("person"), "Guest"]),
      app.view.profiles.map((profile) => one(profile.id, named(profile))),
      button("Add me", "plus", add, { kind: "sb-profile" }),
    );
  }

  /** Work that is done as anyone else cannot be handed in. */
  function cardHolders(app) {
    const holders = app.view.profiles.filter(({ has_card }) => has_card);
    const one = (profile) =>
      chooser(app, profile.id, named(profile), { "aria-label": `Homework as ${profile.label}` });
    if (!holders.length) return null;
    return h(
      "div.sb-caution.sb-card-holders.sb-flex",
      h("p", "For homework, tap"),
      holders.map(one),
    );
  }

  function adding(app, close) {
    const { view, ui, set, send } = app;
    const words = view.animals.map(([word]) => word);
    const picture = words.includes(ui.picture) ? ui.picture : words[0];
    const animal = ([word, badge]) => {
      const onchange = () => set({ picture: word });
      const radio = { type: "radio", name: "picture", checked: word === picture, onchange };
      const face = h("span", { "aria-hidden": "true" }, badge);
      return h("label", h("input", { ...radio, "aria-label": word }), face);
    };
    const group = { role: "radiogroup", "aria-label": "My picture" };
    const box = { maxlength: 60, autocapitalize: "words" };
    const body = [
      h("div.sb-pictures", group, view.animals.map(animal)),
      field(
        "My name",
        input(ui.name ?? "", (name) => set({ name }), box),
      ),
      ui.sent && arriving(python),
    ];
    const add = () => {
      send("add", { name: ui.name ?? "", picture });
      set({ sent: true });
    };
    const problem = ui.sent && view.page.refusal;
    return dialog("Add me", close, dialogForm(body, problem, ["That's me", "check", "sb-go"], add));
  }

  function viewed({ ui, view }, press) {
    if (!press || view.page.refusal) return;
    if (press.do === "whose" && onward) setTimeout(onward); // This is still drawing.
    onward = press.do === "hand_in" && view.asks_whose && handIn;
    if (["choose", "hand_in"].includes(press.do)) ui.unsure = false;
    if (press.do === "add") Object.assign(ui, { dialog: null, name: "" });
    if (press.do === "hand_in" && !onward) Object.assign(ui, { dialog: "handIn", handed: "" });
    Object.assign(ui, { newName: null, removing: false });
  }

  const handIn = () => showing.send("hand_in", {}, { queued: true });
  return {
    ...screen({ name: "home", draw, viewed }),
    redraw: () => showing.set({}),
    handIn,
    thenOpen(link) {
      onward = () => go(link);
    },
  };
}

/** Markup from the templates that the server's home page has too. */
const ready = (markup, key) => h("div.sb-ready-made", { key, markup });

function withTiles(markup) {
  const holder = document.createElement("div");
  holder.innerHTML = markup;
  fillRack(holder);
  return holder.innerHTML;
}
