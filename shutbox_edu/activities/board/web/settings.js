// The board's one dialog: choosing a game, and switching helps on and off.

import { button, dialog, h } from "#engine/dom.js";
import { choices, field, input, select, tick } from "#engine/forms.js";
import { range } from "#engine/toy.js";

const GAMES = [
  ["solitaire", "Solitaire", "person", "Play alone"],
  ["duel", "Duel", "swap", "Up against down"],
  ["match", "Match", "cup", "Race for points"],
];
const NAMES = ["Red", "Blue", "Gold", "Green", "Purple", "Orange", "Pink", "Teal"];

export function openSettings({ ui, view, redraw }) {
  ui.form = structuredClone(view.form);
  ui.helps = { ...view.helps };
  ui.starting = false;
  redraw();
}

export function settings(app) {
  const { ui, view, send, redraw } = app;
  const form = ui.form;
  const set =
    (name, target = form) =>
    (value) => {
      target[name] = value;
      redraw();
    };
  const duel = form.game === "duel";
  const players = duel ? form.players.slice(0, 2) : form.players;
  const start = (event) => {
    event.preventDefault();
    ui.starting = true;
    const numbers = { target: Number(form.target), stake: Number(form.stake) };
    send("start", { ...form, ...numbers, players }, { queued: true });
  };
  const sizes = range(9, 4).map((size) => [size, `1 to ${size}`]);
  return dialog(
    "Settings",
    () => set("form", ui)(null),
    h(
      "form",
      { onsubmit: start, novalidate: true },
      h(
        "div.sb-dialog-body",
        null,
        choices("Game", GAMES, form.game, set("game")),
        form.game !== "solitaire" && seats(form, players, set, redraw),
        h(
          "div.sb-fields",
          null,
          field("Tiles", select(sizes, form.tiles, set("tiles"))),
          !duel && houseRules(form, set),
          form.game === "match" && matchRules(form, set),
        ),
        form.game === "match" &&
          tick("Finish the round, so all have equal turns", form.equalTurns, set("equalTurns")),
        h("h3", null, "Helps"),
        helps(app),
        h("p.sb-keys", null, "Keys: R rolls, numbers pick tiles, S shuts, U undoes, H hints."),
      ),
      h(
        "div.sb-dialog-foot",
        null,
        h("p.sb-problem", { role: "alert" }, ui.starting && view.page.refusal),
        button("Start new game", "play", null, { kind: "sb-go", type: "submit" }),
      ),
    ),
  );
}

function seats(form, players, set, redraw) {
  const kinds = [["person", "Person"], ...form.strengths.map((s) => [s, `Computer, ${s}`])];
  const match = form.game === "match";
  const remove = (player) => () => {
    form.starter = null;
    set("players")(players.filter((each) => each !== player));
  };
  const add = () => {
    const unused = [...NAMES, ...range(form.mostPlayers).map((n) => `Player ${n}`)];
    const name = unused.find((each) => players.every((player) => player.name !== each));
    players.push({ name, seat: "person" });
    redraw();
  };
  const row = (player, n) =>
    h(
      "div.sb-seat",
      { class: `sb-seat-${n % 8}` },
      input(player.name, set("name", player), { "aria-label": `Name of player ${n + 1}` }),
      select(kinds, player.seat, set("seat", player), { "aria-label": `Player ${n + 1} is a` }),
      match &&
        button(`Remove player ${n + 1}`, "close", remove(player), {
          kind: "sb-quiet sb-bare",
          off: players.length <= 2,
        }),
    );
  return h(
    "div.sb-seats",
    { role: "group", "aria-label": "Players" },
    players.map(row),
    match &&
      button("Add player", "plus", add, {
        off: players.length >= form.mostPlayers,
        "data-repeat": true,
      }),
  );
}

function houseRules(form, set) {
  const counts = [
    [2, "Two dice"],
    [1, "One die all the way"],
  ];
  return [
    field("Dice", select(counts, form.dice, set("dice"))),
    form.dice === 2 &&
      h(
        "div.sb-wide",
        null,
        field("One die is allowed", select(Object.entries(form.rules), form.rule, set("rule"))),
      ),
  ];
}

function matchRules(form, set) {
  const number = (name) => input(form[name], set(name), { inputmode: "numeric" });
  const starters = [[null, "Highest roller"], ...form.players.map(({ name }, n) => [n, name])];
  return [
    field("Target (200 short, 500 long)", number("target")),
    field("Who starts", select(starters, form.starter, set("starter"))),
    field("Counters each for the pool", number("stake")),
  ];
}

function helps({ ui, send, redraw }) {
  const set = (name) => (value) => {
    ui.helps[name] = value;
    send("helps", { ...ui.helps }, { queued: true });
    redraw();
  };
  const goals = [
    ["shut", "Shut the box"],
    ["score", "Score the most"],
  ];
  return h(
    "div.sb-fields",
    null,
    tick("Dots on the tiles", ui.helps.dots, set("dots")),
    tick("Use real dice", ui.helps.real_dice, set("real_dice")),
    tick("Show the odds", ui.helps.odds, set("odds")),
    field("Hints aim to", select(goals, ui.helps.goal, set("goal"))),
  );
}
