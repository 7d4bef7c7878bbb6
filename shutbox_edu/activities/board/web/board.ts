// The board. Picking a tile happens here at once; everything else is asked of Python.

import { button, h, quietButton, range } from "#engine/dom.ts";
import type { Press } from "#engine/link.ts";
import { phrase } from "#engine/phrases.ts";
import { rack } from "#engine/picking.ts";
import { bar, focusNext, screen } from "#engine/screen.ts";
import type { Aloud } from "#engine/speech.ts";
import { tray } from "#engine/toy.ts";
import type { Gauge } from "#views/activities/board/view";
import type { Board } from "./app.ts";
import { felt } from "./felt.ts";
import { players, scoreboard } from "./scores.ts";
import { openSettings, settings } from "./settings.ts";
import "./board.css";

const aloud: Aloud<Board> = {
  on: ({ view }) => view.helps.aloud,
  turn: ({ view, send }, on) => send("helps", { ...view.helps, aloud: on }),
  words: ({ view }) => `${view.headline} ${view.detail}`,
};

function viewed(app: Board, press: Press | null) {
  const { view, ui, send, later } = app;
  if (view.lit.length && press?.do === "hint") ui.picked = [];
  const fresh = press?.do === "start" && !view.page.refusal;
  if (fresh) {
    Object.assign(ui, { form: null, draft: null });
    queueMicrotask(() => focusNext(app)); // Not back to Settings, as when it is only closed.
  }
  if (fresh || ui.moves !== view.moves)
    Object.assign(ui, { moves: view.moves, picked: [], entry: null });
  const wait = view.auto;
  if (!wait || view.page.paused) return;
  // Behind Settings the computer waits, so that the game is as it was left.
  const step = () => (ui.form ? later(wait, step) : send("computer"));
  later(wait, step);
}

function title({ view: { game, target, pool } }: Board) {
  if (target === null) return game === "duel" ? phrase("Duel") : phrase("Shut the Box");
  if (pool === null) return phrase("First to {target}", { target });
  return phrase("First to {target} · pool {pool}", { target, pool });
}

function draw(app: Board) {
  const { view, ui, set } = app;
  const { open, choosable, lit, plan } = view;
  const match = view.game === "match";
  const numbers = view.phase === "roll-off" ? [] : range(view.size);
  const tiles = rack(app, numbers, { open, choosable, lit, shown: plan, dotted: view.helps.dots });
  const gauges = { role: "group", "aria-label": phrase("The odds, with best play") };
  return [
    bar(
      app,
      title(app),
      app.voice?.button("sb-quiet sb-bare"),
      app.sounds?.button(),
      match && quietButton(phrase("Scores"), "cup", () => set({ scores: true })),
      quietButton(phrase("Settings"), "settings", () => openSettings(app)),
    ),
    view.players.length > 0 && players(view),
    tray(tiles, felt(app)),
    view.odds && h("div.sb-odds", gauges, view.odds.map(odds)),
    actions(app),
    ui.form && settings(app, ui.form),
    match && ui.scores && scoreboard(view, () => set({ scores: false })),
  ];
}

function odds({ label, share, text }: Gauge) {
  const gauge = h("progress", { max: 1, value: share, "aria-label": label });
  return h("div", h("span", label), h("b", text), gauge);
}

function actions({ view, ui, send, set, root }: Board) {
  const roll = (count: number) => () => {
    if (!view.helps.real_dice) return send("roll", { dice: count });
    set({ entry: { count, faces: [] } });
    root.querySelector<HTMLElement>(".sb-faces button")?.focus();
  };
  const undo = () => {
    if (ui.entry) set({ entry: ui.entry.faces.length ? { ...ui.entry, faces: [] } : null });
    else send("undo");
  };
  const minor = (key: string, on: unknown) => ({ kind: "sb-minor", off: !on, "data-key": key });
  const main = (key: string, on: unknown, next: boolean) => ({
    kind: "sb-go",
    off: !on,
    "data-key": key,
    "data-next": next,
  });
  const [usual] = view.diceAllowed;
  const picking = view.choosable.length > 0;
  const [flip, arrow] = view.raising ? [phrase("Raise"), "up"] : [phrase("Shut"), "down"];
  const move = () => send("move", { tiles: ui.picked });
  const undoable = view.game === "solitaire" || view.helps.real_dice;
  return h(
    "div.sb-actions",
    undoable && button(phrase("Undo"), "undo", undo, minor("u", view.canUndo || ui.entry)),
    button(
      phrase("Roll"),
      view.diceCount === 1 ? "die" : "dice",
      roll(usual),
      main("r", usual, Boolean(usual)),
    ),
    view.oneDie
      ? button(phrase("One die"), "die", roll(1), main("o", true, false))
      : button(flip, arrow, move, { key: "move", ...main("s", picking && ui.picked[0], picking) }),
    button(phrase("Hint"), "hint", () => send("hint"), minor("h", view.canHint)),
  );
}

function key({ root, ui }: Board, event: KeyboardEvent) {
  const face = Boolean(ui.entry) && /^[1-6]$/.test(event.key);
  if (face) root.querySelectorAll<HTMLElement>(".sb-faces button")[Number(event.key) - 1].click();
  return face;
}

export default screen({ name: "board", draw, viewed, key, aloud, audible: true });
