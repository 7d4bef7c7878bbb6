// The board. Picking a tile happens here at once; everything else is asked of Python.

import { players, rollOff, scoreboard } from "./board-scores.js";
import { openSettings, settings } from "./board-settings.js";
import { button, h } from "./dom.js";
import { bar, screen } from "./screen.js";
import { confetti, dice, die, pips, range, tile, tileKey, toggled, tray } from "./toy.js";

function viewed({ view, ui, send, later }, press) {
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

function felt(app) {
  const { view, ui, send } = app;
  const onward = (label, iconName, intent) =>
    button(label, iconName, () => send(intent), { kind: "sb-go", "data-next": true, key: intent });
  const finished = view.phase === "over" || view.phase === "handover";
  let middle = dice(view.faces, view.moves, view.diceCount);
  if (ui.entry) middle = realDice(app);
  else if (view.phase === "roll-off") middle = rollOff(view);
  else if (finished && !view.faces.length) middle = h("span.sb-icon.sb-i-star.sb-prize");
  return [
    middle,
    h(
      "div.sb-say",
      { class: view.auto && "sb-thinking" },
      h(
        "div",
        { role: "status", "aria-atomic": "true" },
        h("span.sb-unseen", null, !view.slip && view.rolled),
        h(
          "p.sb-headline",
          { key: view.slip, class: view.slip && "sb-slip" },
          ui.entry ? "Tap what your dice show." : view.headline,
        ),
        h("p.sb-detail", null, !ui.entry && view.detail),
      ),
      view.phase === "over" && onward("Play again", "again", "again"),
      view.phase === "handover" && onward(`Next: ${view.next}`, "next", "next"),
      view.phase === "roll-off" && onward("Start", "play", "next"),
    ),
    view.celebrate && confetti(),
  ];
}

function realDice({ ui, send, redraw }) {
  const enter = (face) => () => {
    const faces = [...ui.entry.faces, face];
    if (faces.length === ui.entry.count) return send("roll", { faces });
    ui.entry.faces = faces;
    redraw();
  };
  const key = (face) =>
    h(
      "button.sb-die",
      { type: "button", "aria-label": `Enter ${face}`, onclick: enter(face) },
      pips(face),
    );
  const slot = (n) =>
    ui.entry.faces[n - 1]
      ? die(ui.entry.faces[n - 1])
      : h("span.sb-die.sb-blank", { "aria-hidden": "true" });
  return h(
    "div.sb-entry",
    null,
    h("div.sb-entered", null, range(ui.entry.count).map(slot)),
    h("div.sb-faces", null, range(6).map(key)),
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
  const [usual, other] = view.diceAllowed;
  const picking = view.choosable.length > 0;
  return h(
    "div.sb-actions",
    null,
    view.game === "solitaire" &&
      button("Undo", "undo", () => send("undo"), {
        kind: "sb-minor",
        off: !view.canUndo,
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
