// The board. Picking a tile happens here at once; everything else is asked of Python.

import { button, h } from "#engine/dom.js";
import { bar, screen } from "#engine/screen.js";
import { canSpeak, speak, whenVoicesChange } from "#engine/speech.js";
import { range, tile, tileKey, toggled, tray } from "#engine/toy.js";
import { felt } from "./felt.js";
import { players, scoreboard } from "./scores.js";
import { openSettings, settings } from "./settings.js";
import "./board.css";

const spoken = (view) => `${view.headline} ${view.detail}`;

function viewed({ view, ui, send, later, redraw }, press) {
  if (ui.moves === undefined) whenVoicesChange(redraw);
  if (press && view.helps.aloud && ui.said !== spoken(view)) speak(spoken(view));
  ui.said = spoken(view);
  if (view.lit.length && press?.do === "hint") ui.picked = [];
  const fresh = press?.do === "start" && !view.page.refusal;
  if (fresh) ui.form = null;
  if (fresh || ui.moves !== view.moves)
    Object.assign(ui, { moves: view.moves, picked: [], entry: null });
  if (view.auto && !view.page.paused) later(view.auto, () => send("computer"));
}

function draw(app) {
  const { view, ui, redraw } = app;
  const showScores = (shown) => () => {
    ui.scores = shown;
    redraw();
  };
  const listen = () => {
    if (!view.helps.aloud) speak(spoken(view)); // A tablet starts speaking only during a tap.
    app.send("helps", { ...view.helps, aloud: !view.helps.aloud });
  };
  const aloud = { kind: "sb-quiet sb-bare", "aria-pressed": String(view.helps.aloud) };
  const match = view.game === "match";
  const pool = match && view.pool !== null ? ` · pool ${view.pool}` : "";
  const title = {
    solitaire: "Shut the Box",
    duel: "Duel",
    match: `First to ${view.target}${pool}`,
  };
  return [
    bar(
      app,
      title[view.game],
      canSpeak() && button("Read aloud", "speak", listen, aloud),
      match && button("Scores", "cup", showScores(true), { kind: "sb-quiet" }),
      button("Settings", "settings", () => openSettings(app), { kind: "sb-quiet" }),
    ),
    view.players && players(view),
    tray(view.phase === "roll-off" ? [] : tiles(app), felt(app)),
    view.odds &&
      h(
        "div.sb-odds",
        { role: "group", "aria-label": "The odds, with best play" },
        view.odds.map(odds),
      ),
    actions(app),
    ui.form && settings(app),
    match && ui.scores && scoreboard(view, showScores(false)),
  ];
}

function tiles({ view, ui, redraw }) {
  const pick = (number) => () => {
    ui.picked = toggled(ui.picked, number);
    redraw();
  };
  return range(view.size).map((number) =>
    tile(number, {
      open: view.open.includes(number),
      picked: [...ui.picked, ...view.plan].includes(number),
      lit: view.lit.includes(number),
      dots: view.helps.dots,
      onclick: view.choosable.includes(number) ? pick(number) : null,
    }),
  );
}

function odds({ label, share, text }) {
  return h(
    "div",
    null,
    h("span", null, label),
    h("b", null, text),
    h("progress", { max: 1, value: share, "aria-label": label }),
  );
}

function actions({ view, ui, send, redraw, root }) {
  const roll = (count) => () => {
    if (!view.helps.real_dice) return send("roll", { dice: count });
    ui.entry = { count, faces: [] };
    redraw();
    root.querySelector(".sb-faces button").focus();
  };
  const undo = () => {
    if (!ui.entry) return send("undo");
    ui.entry = ui.entry.faces.length ? { ...ui.entry, faces: [] } : null;
    redraw();
  };
  const [usual, other] = view.diceAllowed;
  const picking = view.choosable.length > 0;
  return h(
    "div.sb-actions",
    null,
    (view.game === "solitaire" || view.helps.real_dice) &&
      button("Undo", "undo", undo, {
        kind: "sb-minor",
        off: !view.canUndo && !ui.entry,
        "data-key": "u",
      }),
    button("Roll", "dice", roll(usual), {
      kind: "sb-go",
      off: !usual,
      "data-key": "r",
      "data-next": Boolean(usual),
    }),
    other
      ? button("One die", "die", roll(other), { kind: "sb-go", "data-key": "o" })
      : button(
          view.raising ? "Raise" : "Shut",
          view.raising ? "up" : "down",
          () => send("move", { tiles: ui.picked }),
          {
            key: "move",
            kind: "sb-go",
            off: !picking || !ui.picked.length,
            "data-key": "s",
            "data-next": picking,
          },
        ),
    button("Hint", "hint", () => send("hint"), {
      kind: "sb-minor",
      off: !view.canHint,
      "data-key": "h",
    }),
  );
}

function key({ root, ui }, event) {
  let target =
    /^[a-z]$/i.test(event.key) && root.querySelector(`[data-key="${event.key.toLowerCase()}"]`);
  if (ui.entry && /^[1-6]$/.test(event.key))
    target = root.querySelectorAll(".sb-faces button")[event.key - 1];
  // Enter does the obvious next thing, unless it is on something that can be pressed itself.
  if (event.key === "Enter" && !event.target.closest("a, button:not([aria-disabled])")) {
    target = root.querySelector("[data-next]");
  }
  if (!target) return tileKey(root, event);
  target.click();
  return true;
}

export default screen({ name: "board", draw, viewed, key });
