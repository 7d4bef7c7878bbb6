// The board. Picking a tile happens here at once; everything else is asked of Python.

import { button, h, quietButton, range } from "#engine/dom.ts";
import { rack } from "#engine/picking.ts";
import { bar, focusNext, screen } from "#engine/screen.ts";
import { tray } from "#engine/toy.ts";
import { felt } from "./felt.ts";
import { players, scoreboard } from "./scores.ts";
import { openSettings, settings } from "./settings.ts";
import "./board.css";

const TITLES = { solitaire: "Shut the Box", duel: "Duel" };

const aloud = {
  on: ({ view }) => view.helps.aloud,
  turn: ({ view, send }, on) => send("helps", { ...view.helps, aloud: on }),
  words: ({ view }) => `${view.headline} ${view.detail}`,
};

function viewed(app, press) {
  const { view, ui, send, later } = app;
  if (view.lit.length && press?.do === "hint") ui.picked = [];
  const fresh = press?.do === "start" && !view.page.refusal;
  if (fresh) {
    Object.assign(ui, { form: null, draft: null });
    queueMicrotask(() => focusNext(app)); // Not back to Settings, as when it is only closed.
  }
  if (fresh || ui.moves !== view.moves)
    Object.assign(ui, { moves: view.moves, picked: [], entry: null });
  // Behind Settings the computer waits, so that the game is as it was left.
  const step = () => (ui.form ? later(view.auto, step) : send("computer"));
  if (view.auto && !view.page.paused) later(view.auto, step);
}

function draw(app) {
  const { view, ui, set } = app;
  const { open, choosable, lit, plan } = view;
  const match = view.game === "match";
  const pool = view.pool === null ? "" : ` · pool ${view.pool}`;
  const numbers = view.phase === "roll-off" ? [] : range(view.size);
  const tiles = rack(app, numbers, { open, choosable, lit, shown: plan, dotted: view.helps.dots });
  const gauges = { role: "group", "aria-label": "The odds, with best play" };
  return [
    bar(
      app,
      match ? `First to ${view.target}${pool}` : TITLES[view.game],
      app.voice.button("sb-quiet sb-bare"),
      app.sounds.button(),
      match && quietButton("Scores", "cup", () => set({ scores: true })),
      quietButton("Settings", "settings", () => openSettings(app)),
    ),
    view.players.length > 0 && players(view),
    tray(tiles, felt(app)),
    view.odds && h("div.sb-odds", gauges, view.odds.map(odds)),
    actions(app),
    ui.form && settings(app),
    match && ui.scores && scoreboard(view, () => set({ scores: false })),
  ];
}

function odds({ label, share, text }) {
  const gauge = h("progress", { max: 1, value: share, "aria-label": label });
  return h("div", h("span", label), h("b", text), gauge);
}

function actions({ view, ui, send, set, root }) {
  const roll = (count) => () => {
    if (!view.helps.real_dice) return send("roll", { dice: count });
    set({ entry: { count, faces: [] } });
    root.querySelector(".sb-faces button").focus();
  };
  const undo = () => {
    if (ui.entry) set({ entry: ui.entry.faces.length ? { ...ui.entry, faces: [] } : null });
    else send("undo");
  };
  const minor = (key, on) => ({ kind: "sb-minor", off: !on, "data-key": key });
  const main = (key, on, next) => ({ kind: "sb-go", off: !on, "data-key": key, "data-next": next });
  const [usual] = view.diceAllowed;
  const picking = view.choosable.length > 0;
  const [flip, arrow] = view.raising ? ["Raise", "up"] : ["Shut", "down"];
  const move = () => send("move", { tiles: ui.picked });
  const undoable = view.game === "solitaire" || view.helps.real_dice;
  return h(
    "div.sb-actions",
    undoable && button("Undo", "undo", undo, minor("u", view.canUndo || ui.entry)),
    button(
      "Roll",
      view.diceCount === 1 ? "die" : "dice",
      roll(usual),
      main("r", usual, Boolean(usual)),
    ),
    view.oneDie
      ? button("One die", "die", roll(1), main("o", true, false))
      : button(flip, arrow, move, { key: "move", ...main("s", picking && ui.picked[0], picking) }),
    button("Hint", "hint", () => send("hint"), minor("h", view.canHint)),
  );
}

function key({ root, ui }, event) {
  const face = ui.entry && /^[1-6]$/.test(event.key);
  if (face) root.querySelectorAll(".sb-faces button")[event.key - 1].click();
  return face;
}

export default screen({ name: "board", draw, viewed, key, aloud, audible: true });
