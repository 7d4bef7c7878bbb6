// The board's one dialog: choosing a game, and switching helps on and off.

import { button, dialog, h } from "#engine/dom.ts";
import { choices, field, input, select, submits, tick } from "#engine/forms.ts";
import { seatColour } from "./scores.ts";

const GAMES = [
  ["solitaire", "Solitaire", "person", "Play alone"],
  ["duel", "Duel", "swap", "Up against down"],
  ["match", "Match", "cup", "Race for points"],
];

/** What was typed is still there after going back to the game, until another game begins. */
export function openSettings({ view: { form, helps }, ui, set }) {
  const from = JSON.stringify(form);
  const draft = ui.draft?.from === from ? ui.draft : { from, form: JSON.parse(from) };
  set({ draft, form: draft.form, helps: { ...helps }, starting: false, asking: false });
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
  const sizes = form.sizes[form.game];
  const tiles = Math.max(form.tiles, sizes[0]);
  const start = () => {
    app.set({ starting: true, asking: false });
    send("start", { ...form, tiles, players }, { queued: true });
  };
  const chooseGame = (game) => {
    if (game === "duel" && form.players.length < 2) form.players.push(newPlayer(form));
    set("game")(game);
  };
  const match = form.game === "match";
  const boxes = sizes.map((size) => [size, `1 to ${size}`]);
  const fields = [
    field("Tiles", select(boxes, tiles, set("tiles"))),
    !duel && [houseRules(form, set), hopeless(form)],
    match && matchRules(form, set),
  ];
  const body = [
    view.loses && h("p", "Helps change at once. Names and rules need a new game."),
    choices("Game", GAMES, form.game, chooseGame),
    form.game !== "solitaire" && seats(form, players, set),
    view.page.name && whose(view.page, form.game === "solitaire" ? null : players),
    h("div.sb-fields", fields),
    match && tick("Finish the round, so all have equal turns", form.equalTurns, set("equalTurns")),
    h("h3", "Helps"),
    helps(app),
    h("p.sb-keys", "Keys: R rolls, numbers pick tiles, S shuts, U undoes, H hints."),
  ];
  const close = () => app.set({ form: null });
  const submit = view.loses ? () => app.set({ asking: true }) : start;
  const foot = h(
    "div.sb-dialog-foot.sb-flex.sb-leaving",
    h("p.sb-problem", { role: "alert" }, ui.starting && view.page.refusal),
    view.loses
      ? [button("Start new game", "again", null, { type: "submit" }), backToGame(close)]
      : button("Start new game", "play", null, { kind: "sb-go", type: "submit" }),
  );
  return [
    dialog("Settings", close, h("form", submits(submit), h("div.sb-dialog-body", body), foot)),
    ui.asking && askFirst(app, start, close),
  ];
}

const backToGame = (close, props) =>
  button("Back to the game", "play", close, { kind: "sb-go", ...props });

/** The safe answer has the focus, so that a second Enter loses nothing. */
function askFirst({ view, set }, start, close) {
  const foot = h(
    "div.sb-dialog-foot.sb-flex.sb-leaving",
    button("Yes, end this game", "erase", start, { kind: "sb-danger" }),
    backToGame(close, { autofocus: true }),
  );
  const body = h("div.sb-dialog-body", h("p", view.loses));
  return dialog("Start a new game?", () => set({ asking: false }), body, foot);
}

/** Python decides whose seat is whose. The name as it stands in the top bar is always enough. */
function whose({ name, picture }, players) {
  const seated = !players || players.some((each) => each.name === name && each.seat === "person");
  const words = seated
    ? `In a new game, sums are kept for ${name} and nobody else.`
    : `Only ${name}'s sums are kept. If ${name} is playing, type that name and start a new game.`;
  const badge = h("span.sb-badge", { "aria-hidden": "true" }, picture);
  return h("p.sb-whose.sb-flex", { class: !seated && "sb-caution" }, badge, words);
}

function hopeless(form) {
  const applies = ({ rules, sizes }) =>
    sizes.includes(form.tiles) && Object.keys(rules).every((name) => form[name] === rules[name]);
  const found = form.hopeless.find(applies);
  return found && h("p.sb-wide.sb-caution", { role: "alert" }, found.words);
}

function newPlayer({ players, spareNames }) {
  const taken = players.map(({ name }) => name.trim().toLowerCase());
  return { name: spareNames.find((name) => !taken.includes(name.toLowerCase())), seat: "person" };
}

function seats(form, players, set) {
  const kinds = [["person", "Person"], ...form.strengths.map((s) => [s, `Computer, ${s}`])];
  const match = form.game === "match";
  const remove = (player) => () => {
    const others = players.filter((each) => each !== player);
    const starter = others.indexOf(players[form.starter]);
    form.starter = starter < 0 ? null : starter;
    set("players")(others);
  };
  const add = () => set("players")([...players, newPlayer(form)]);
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
