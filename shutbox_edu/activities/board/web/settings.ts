// The board's one dialog: choosing a game, and switching helps on and off.

import { seatColour } from "#engine/company.ts";
import { type Action, button, dialog, h, linkButton, type Props } from "#engine/dom.ts";
import { type Choice, choices, field, input, select, submits, tick } from "#engine/forms.ts";
import { phrase } from "#engine/phrases.ts";
import type { Helps } from "#views/activities/board/scene";
import type { Form, Player } from "#views/activities/board/settings";
import type { Surround } from "#views/engine/screen";
import type { Board } from "./app.ts";
import { type Draft, ruleFields, type Setter, setter, tilesOf } from "./rules-form.ts";

type Filled = Draft<Form>;

const games = (): Choice<string>[] => [
  ["solitaire", phrase("Solitaire"), "person", phrase("Play alone")],
  ["duel", phrase("Duel"), "swap", phrase("Up against down")],
  ["match", phrase("Match"), "cup", phrase("Race for points")],
];

/** What was typed is still there after going back to the game, until another game begins. */
export function openSettings({ view: { form, helps }, ui, set }: Board) {
  const from = JSON.stringify(form);
  const draft = ui.draft?.from === from ? ui.draft : { from, form: JSON.parse(from) };
  set({ draft, form: draft.form, helps: { ...helps }, starting: false, asking: false });
}

export function settings(app: Board, form: Filled) {
  const { ui, view, send } = app;
  const set = setter(form, () => app.set({}));
  const duel = form.game === "duel";
  const players = duel ? form.players.slice(0, 2) : form.players;
  const start = () => {
    app.set({ starting: true, asking: false });
    send("start", { ...form, tiles: tilesOf(form), players }, { queued: true });
  };
  const chooseGame = (game: string) => {
    if (game === "duel" && form.players.length < 2) form.players.push(newPlayer(form));
    set("game")(game);
  };
  const [match, alone] = [form.game === "match", form.game === "solitaire"];
  const shared = view.page.company.length > 0; // Only a table credits every child who plays.
  const body = [
    view.loses && h("p", phrase("Helps change at once. Names and rules need a new game.")),
    choices(phrase("Game"), shared ? games().slice(0, 1) : games(), form.game, chooseGame),
    shared && linkButton(phrase("Play together"), "people", `${view.page.home}together`),
    !alone && seats(form, players, set),
    view.page.name && !(shared && alone) && whose(view.page, alone ? null : players),
    ruleFields(form, set, match && starter(form, set)),
    h("h3", phrase("Helps")),
    helps(app),
    h("p.sb-keys", phrase("Keys: R rolls, numbers pick tiles, S shuts, U undoes, H hints.")),
  ];
  const close = () => app.set({ form: null });
  const submit = view.loses ? () => app.set({ asking: true }) : start;
  const foot = h(
    "div.sb-dialog-foot.sb-flex.sb-leaving",
    h("p.sb-problem", { role: "alert" }, ui.starting && view.page.refusal),
    view.loses
      ? [button(phrase("Start new game"), "again", null, { type: "submit" }), backToGame(close)]
      : button(phrase("Start new game"), "play", null, { kind: "sb-go", type: "submit" }),
  );
  return [
    dialog(
      phrase("Settings"),
      close,
      h("form", submits(submit), h("div.sb-dialog-body", body), foot),
    ),
    ui.asking && askFirst(app, start, close),
  ];
}

const backToGame = (close: Action, props?: Props) =>
  button(phrase("Back to the game"), "play", close, { kind: "sb-go", ...props });

/** The safe answer has the focus, so that a second Enter loses nothing. */
function askFirst({ view, set }: Board, start: Action, close: Action) {
  const foot = h(
    "div.sb-dialog-foot.sb-flex.sb-leaving",
    button(phrase("Yes, end this game"), "erase", start, { kind: "sb-danger" }),
    backToGame(close, { autofocus: true }),
  );
  const body = h("div.sb-dialog-body", h("p", view.loses));
  return dialog(phrase("Start a new game?"), () => set({ asking: false }), body, foot);
}

/** Python decides whose seat is whose. The name as it stands in the top bar is always enough. */
function whose({ name, picture }: Surround, players: Player[] | null) {
  const seated = !players || players.some((each) => each.name === name && each.seat === "person");
  const words = seated
    ? phrase("In a new game, sums are kept for {name} and nobody else.", { name })
    : phrase(
        "Only {name}'s sums are kept. If {name} is playing, type that name and start a new game.",
        { name },
      );
  const badge = h("span.sb-badge", { "aria-hidden": "true" }, picture);
  return h("p.sb-whose.sb-tip.sb-flex", { class: !seated && "sb-caution" }, badge, words);
}

function newPlayer({ players, spareNames }: Filled): Player {
  const taken = players.map(({ name }) => name.trim().toLowerCase());
  const [name] = Object.keys(spareNames).filter((spare) => !taken.includes(spare.toLowerCase()));
  return { name, label: spareNames[name], seat: "person" };
}

function seats(form: Filled, players: Player[], set: Setter) {
  const match = form.game === "match";
  const remove = (player: Player) => () => {
    const others = players.filter((each) => each !== player);
    const starter = form.starter === null ? -1 : others.indexOf(players[form.starter]);
    form.starter = starter < 0 ? null : starter;
    set("players")(others);
  };
  const add = () => set("players")([...players, newPlayer(form)]);
  const removing = { kind: "sb-quiet sb-bare", off: players.length <= 2 };
  const rename = (player: Player) => (typed: string) => {
    player.label = typed;
    set("name", player)(typed);
  };
  const row = (player: Player, n: number) => {
    const number = n + 1;
    const naming = { "aria-label": phrase("Name of player {number}", { number }) };
    // Translators: names a list of "Person", "Computer, easy" and so on.
    const seating = { "aria-label": phrase("Player {number} is a", { number }) };
    return h(
      "div.sb-seat",
      { style: seatColour(n) },
      input(player.label, rename(player), naming),
      select(form.seatKinds, player.seat, set("seat", player), seating),
      match &&
        button(phrase("Remove player {number}", { number }), "close", remove(player), removing),
    );
  };
  const adding = { off: players.length >= form.mostPlayers, "data-repeat": true };
  const more = match && button(phrase("Add player"), "plus", add, adding);
  return h(
    "div.sb-seats",
    { role: "group", "aria-label": phrase("Players") },
    players.map(row),
    more,
  );
}

function starter(form: Filled, set: Setter) {
  const starters = [
    [null, phrase("Highest roller")] as const,
    ...form.players.map(({ label }, n) => [n, label] as const),
  ];
  return field(phrase("Who starts"), select(starters, form.starter, set("starter")));
}

function helps(app: Board) {
  const { ui, view, send } = app;
  const chosen = () => ui.helps ?? view.helps;
  const set = (name: keyof Helps) => (value: boolean | string) => {
    app.set({ helps: { ...chosen(), [name]: value } });
    send("helps", { ...chosen() }, { queued: true });
  };
  const goals: [string, string][] = [
    ["shut", phrase("Shut the box")],
    ["score", phrase("Score the most")],
  ];
  return h(
    "div.sb-fields",
    !view.page.supports.dots && tick(phrase("Dots on the tiles"), chosen().dots, set("dots")),
    tick(phrase("Use real dice"), chosen().real_dice, set("real_dice")),
    tick(phrase("Show the odds"), chosen().odds, set("odds")),
    tick(phrase("Players keep the score in a match"), chosen().chalkboard, set("chalkboard")),
    field(phrase("Hints aim to"), select(goals, chosen().goal, set("goal"))),
  );
}
