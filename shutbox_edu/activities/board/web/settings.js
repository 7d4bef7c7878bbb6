// The board's one dialog: choosing a game, and switching helps on and off.

import { button, dialog, h, range } from "#engine/dom.js";
import { choices, dialogForm, field, input, select, tick } from "#engine/forms.js";
import { seatColour } from "./scores.js";

const GAMES = [
  ["solitaire", "Solitaire", "person", "Play alone"],
  ["duel", "Duel", "swap", "Up against down"],
  ["match", "Match", "cup", "Race for points"],
];
const NAMES = ["Red", "Blue", "Gold", "Green", "Purple", "Orange", "Pink", "Teal"];

export function openSettings({ view: { form, helps }, set }) {
  const players = form.players.map((player) => ({ ...player }));
  set({ form: { ...form, players }, helps: { ...helps }, starting: false });
}

export function settings(app) {
  const { ui, view, send } = app;
  const form = ui.form;
  const set =
    (name, target = form) =>
    (value) => {
      target[name] = value;
      app.set({});
    };
  const duel = form.game === "duel";
  const players = duel ? form.players.slice(0, 2) : form.players;
  const start = () => {
    ui.starting = true;
    const numbers = { target: Number(form.target), stake: Number(form.stake) };
    send("start", { ...form, ...numbers, players }, { queued: true });
  };
  const sizes = range(9, 4).map((size) => [size, `1 to ${size}`]);
  const match = form.game === "match";
  const tiles = field("Tiles", select(sizes, form.tiles, set("tiles")));
  const body = [
    choices("Game", GAMES, form.game, set("game")),
    form.game !== "solitaire" && seats(form, players, set),
    h("div.sb-fields", tiles, !duel && houseRules(form, set), match && matchRules(form, set)),
    match && tick("Finish the round, so all have equal turns", form.equalTurns, set("equalTurns")),
    h("h3", "Helps"),
    helps(app),
    h("p.sb-keys", "Keys: R rolls, numbers pick tiles, S shuts, U undoes, H hints."),
  ];
  const problem = ui.starting && view.page.refusal;
  const contents = dialogForm(body, problem, ["Start new game", "play", "sb-go"], start);
  return dialog("Settings", () => app.set({ form: null }), contents);
}

function seats(form, players, set) {
  const kinds = [["person", "Person"], ...form.strengths.map((s) => [s, `Computer, ${s}`])];
  const match = form.game === "match";
  const remove = (player) => () => {
    form.starter = null;
    set("players")(players.filter((each) => each !== player));
  };
  const add = () => {
    const unused = [...NAMES, ...range(form.mostPlayers).map((n) => `Player ${n}`)];
    const name = unused.find((each) => players.every((player) => player.name !== each));
    set("players")([...players, { name, seat: "person" }]);
  };
  const removing = { kind: "sb-quiet sb-bare", off: players.length <= 2 };
  const row = (player, n) =>
    h(
      "div.sb-seat",
      { style: seatColour(n) },
      input(player.name, set("name", player), { "aria-label": `Name of player ${n + 1}` }),
      select(kinds, player.seat, set("seat", player), { "aria-label": `Player ${n + 1} is a` }),
      match && button(`Remove player ${n + 1}`, "close", remove(player), removing),
    );
  const adding = { off: players.length >= form.mostPlayers, "data-repeat": true };
  const more = match && button("Add player", "plus", add, adding);
  return h("div.sb-seats", { role: "group", "aria-label": "Players" }, players.map(row), more);
}

/** A rule that depends on another has a line of its own, which comes and goes. */
function houseRules(form, set) {
  return form.houseRules.map(({ name, label, choices, needs }) => {
    const control = field(label, select(choices, form[name], set(name)));
    const others = Object.keys(needs);
    if (!others.length) return control;
    return others.every((other) => form[other] === needs[other]) && h("div.sb-wide", control);
  });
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

function helps(app) {
  const { ui, send } = app;
  const set = (name) => (value) => {
    app.set({ helps: { ...ui.helps, [name]: value } });
    send("helps", ui.helps, { queued: true });
  };
  const goals = [
    ["shut", "Shut the box"],
    ["score", "Score the most"],
  ];
  return h(
    "div.sb-fields",
    tick("Dots on the tiles", ui.helps.dots, set("dots")),
    tick("Use real dice", ui.helps.real_dice, set("real_dice")),
    tick("Show the odds", ui.helps.odds, set("odds")),
    field("Hints aim to", select(goals, ui.helps.goal, set("goal"))),
  );
}
