// Sums practice. Typing a number and picking tiles happen here; Python does the marking.

import { button, h, icon } from "#engine/dom.js";
import { bar, screen } from "#engine/screen.js";
import { canSpeak, speak, whenVoicesChange } from "#engine/speech.js";
import { confetti, tile, tileKey, toggled, tray } from "#engine/toy.js";
import { levels, mySums } from "./dialogs.js";
import { ending, help, progress, rolls, sum } from "./felt.js";
import "./practice.css";

const LARGEST = 20; // A digit that would make more than this starts a new number instead.

function viewed(app, press) {
  const { view, ui } = app;
  if (!ui.picked) {
    whenVoicesChange(() => {
      readOut(app);
      app.redraw();
    });
  }
  const taken = press && !view.page.refusal;
  const showing = JSON.stringify([view.phase, view.done, view.parts, view.total, view.tiles]);
  if (showing !== ui.showing || (taken && press.do === "answer")) {
    Object.assign(ui, { showing, typed: "", picked: [] });
  }
  if (taken && press.do === "answer") ui.said = null; // The same slip twice is told twice.
  if (taken && press.do === "level") ui.dialog = null;
  readOut(app);
}

function readOut({ view, ui }) {
  if (!view.aloud || view.page.paused || ui.said === view.say || !canSpeak()) return;
  ui.said = view.say;
  speak(view.say);
}

function draw(app) {
  const { view, ui, redraw } = app;
  const show = (name) => () => {
    ui.dialog = name;
    redraw();
  };
  return [
    bar(
      app,
      view.title,
      view.phase !== "end" && button("My sums", "grid", show("grid"), { kind: "sb-quiet" }),
      button("Level", "chart", show("levels"), { kind: "sb-quiet" }),
    ),
    progress(view),
    tray(tiles(app), felt(app)),
    view.tiles?.length === 0 && pad(app),
    actions(app, show),
    ui.dialog === "grid" && mySums(view, show(null)),
    ui.dialog === "levels" && levels(app, show(null)),
  ];
}

function tiles({ view, ui, redraw }) {
  const pick = (number) => () => {
    ui.picked = toggled(ui.picked, number);
    redraw();
  };
  return (view.tiles ?? []).map((number) =>
    tile(number, {
      open: view.open.includes(number),
      picked: ui.picked.includes(number),
      lit: view.help?.lit.includes(number),
      dots: view.dots,
      onclick: view.phase === "ask" && view.open.includes(number) ? pick(number) : null,
    }),
  );
}

function felt({ view, ui }) {
  const again = () => speak(view.say);
  return [
    h(
      "div.sb-work",
      { class: `sb-${view.phase}-phase${view.help ? " sb-helped" : ""}` },
      view.rolls && rolls(view),
      view.phase === "end" ? h("span.sb-star.sb-medal") : sum(view, ui),
      h(
        "div.sb-words",
        null,
        h(
          "p.sb-headline",
          { key: view.headline, class: view.slipped && "sb-slip", "aria-hidden": "true" },
          view.phase === "praise" && h("span.sb-star"),
          view.headline,
        ),
        view.aloud && canSpeak() && button("Say it again", "speak", again, { kind: "sb-bare" }),
      ),
      h("p.sb-unseen", { role: "status", "aria-atomic": "true" }, view.say),
      h("p.sb-unseen", { "aria-live": "polite" }, ui.typed),
      view.phase === "end" && ending(view),
    ),
    view.help && help(view),
    view.chosen && h("p.sb-chosen", null, view.chosen),
    view.celebrate && h("div", { key: view.phase, class: "sb-party" }, confetti()),
  ];
}

function type({ ui, redraw }, digit) {
  const longer = Number(ui.typed + digit);
  ui.typed = String(longer > LARGEST ? digit : longer);
  redraw();
}

function rubOut({ ui, redraw }) {
  Object.assign(ui, { typed: "", picked: [] });
  redraw();
}

function pad(app) {
  const off = app.view.phase !== "ask";
  const key = (digit) =>
    button(digit, null, () => type(app, digit), { kind: "sb-key", off, "data-repeat": true });
  return h("div.sb-pad", { role: "group", "aria-label": "Number pad" }, [..."1234567890"].map(key));
}

function actions(app, show) {
  const { view, ui, send } = app;
  const asking = view.phase === "ask";
  const started = Boolean(ui.typed || ui.picked.length);
  const minor = (label, iconName, action, props) =>
    button(label, iconName, action, { kind: "sb-minor", ...props });
  const go = (label, iconName, intent, fields) =>
    button(label, iconName, () => send(intent, fields), {
      kind: "sb-go",
      off: asking && !started,
      "data-next": true,
    });
  const onward = {
    ask: () =>
      view.tiles.length
        ? go("Shut", "down", "answer", { tiles: ui.picked })
        : go("Check", "check", "answer", { number: Number(ui.typed) }),
    praise: () => go("Next", "next", "next"),
    stuck: () => go("Take back", "undo", "back"),
    end: () => go("More sums", "again", "again"),
  };
  const play = h("a.sb-button.sb-minor", { href: `${view.page.home}play` }, icon("dice"), "Play");
  return h(
    "div.sb-actions",
    null,
    canSpeak() &&
      minor("Read aloud", "speak", () => listen(app), { "aria-pressed": String(view.aloud) }),
    view.phase === "end"
      ? minor("My sums", "grid", show("grid"))
      : minor("Hint", "hint", () => send("hint"), {
          off: !asking || Boolean(view.help),
          "data-hint": true,
        }),
    onward[view.phase](),
    view.phase === "end"
      ? view.page.served && play
      : minor("Clear", "erase", () => rubOut(app), { off: !started }),
  );
}

function listen({ view, ui, send }) {
  // A tablet lets a page start speaking only during a tap, so this cannot wait for Python.
  ui.said = view.say;
  if (view.aloud) speechSynthesis.cancel();
  else speak(view.say);
  send("aloud", { on: !view.aloud });
}

function key(app, event) {
  const { view, root } = app;
  const next = root.querySelector("[data-next]");
  const digit = /^\d$/.test(event.key);
  if (event.key === "Enter" && !event.target.closest("a, button:not([aria-disabled])"))
    next.click();
  else if (view.phase !== "ask") return false;
  else if (event.key.toLowerCase() === "h") root.querySelector("[data-hint]").click();
  else if (event.key === "Backspace" || event.key === "Delete") rubOut(app);
  else if (!digit) return view.tiles.length > 0 && tileKey(root, event);
  else {
    if (view.tiles.length) tileKey(root, event);
    else type(app, event.key);
    next.focus({ preventScroll: true }); // So that Enter then checks it.
  }
  return true;
}

export default screen({ name: "practice", draw, viewed, key });
