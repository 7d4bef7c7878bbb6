// The game in play. Picking a tile happens here at once; everything else is asked of Python.

import { heldBy } from "#engine/company.ts";
import { button, type Child, h, quietButton, range } from "#engine/dom.ts";
import type { Press } from "#engine/link.ts";
import { phrase } from "#engine/phrases.ts";
import { numberKey, rack } from "#engine/picking.ts";
import { tray } from "#engine/toy.ts";
import type { Gauge, PlayView } from "#views/activities/board/view";
import type { Play } from "./app.ts";
import { chalkboard, chalkKey } from "./chalkboard.ts";
import { felt } from "./felt.ts";
import { aimLine, players, scoreboard } from "./scores.ts";
import "./board.css";

/** The computer takes its next step by itself, unless it is `held`. */
export function viewed({ view, ui, send, later }: Play, press: Press | null, held = () => false) {
  if (view.lit.length && press?.do === "hint") ui.picked = [];
  if (ui.moves !== view.moves) Object.assign(ui, { moves: view.moves, picked: [], entry: null });
  const sum = String(view.chalk?.sum);
  if (ui.sum !== sum || press?.do === "score") Object.assign(ui, { sum, typed: "" });
  if (view.working !== null && !view.page.paused)
    later(0, () => send("work", {}, { unasked: true }));
  const wait = view.auto;
  if (!wait || view.page.paused) return;
  const step = () => (held() ? later(wait, step) : send("computer", {}, { unasked: true }));
  later(wait, step);
}

export function title({ game, aim }: PlayView) {
  if (!aim) return game === "duel" ? phrase("Duel") : phrase("Shut the Box");
  if (aim.pool === null) return aim.title;
  return phrase("{aim} · pool {pool}", { aim: aim.title, pool: aim.pool });
}

/** For the top bar. */
export function tools({ view, voice, sounds, set }: Play) {
  return [
    voice?.button("sb-quiet sb-bare"),
    sounds?.button(),
    view.aim && quietButton(phrase("Scores"), "cup", () => set({ scores: true })),
  ];
}

interface Changes {
  /** Whoever has the box, where the game has no players of its own. */
  holder?: Parameters<typeof heldBy>[1];
  /** In place of the usual ones. */
  onFelt?: Child;
  buttons?: Child;
}

/** Everything under the top bar. */
export function surface(app: Play, { holder, onFelt, buttons }: Changes) {
  const { view, ui, set } = app;
  const { open, choosable, lit, plan } = view;
  const numbers = view.phase === "roll-off" ? [] : range(view.size);
  const tiles = rack(app, numbers, { open, choosable, lit, shown: plan, dotted: view.dots });
  const gauges = { role: "group", "aria-label": phrase("The odds, with best play") };
  const seat = view.players.findIndex(({ active }) => active);
  const who = seat < 0 ? (holder ?? null) : { seat, picture: view.players[seat].picture };
  return [
    view.players.length > 0 && players(view),
    view.aim && aimLine(title(view)),
    view.chalk && !onFelt
      ? chalkboard(app, view.chalk, who, buttons)
      : [
          heldBy(tray(tiles, onFelt || felt(app)), who),
          view.odds && h("div.sb-odds", gauges, view.odds.map(odds)),
          buttons ? h("div.sb-actions", buttons) : actions(app),
          app.hand.button("sb-beside-tray"),
        ],
    view.aim && ui.scores && scoreboard(view.players, view.aim, () => set({ scores: false })),
  ];
}

function odds({ label, share, text }: Gauge) {
  const gauge = h("progress", { max: 1, value: share, "aria-label": label });
  return h("div", h("span", label), h("b", text), gauge);
}

function actions({ view, ui, send, set, root }: Play) {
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

export function key(app: Play, event: KeyboardEvent) {
  const { root, ui } = app;
  if (app.view.chalk) return chalkKey(app, event);
  const face = Boolean(ui.entry) && numberKey(event);
  const faces = root.querySelectorAll<HTMLElement>(".sb-faces button");
  if (face) faces[face - 1]?.click();
  return Boolean(face);
}
