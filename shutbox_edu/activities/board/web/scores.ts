// Who is playing and how they stand: the strip over the board, the roll-off and the scoreboard.

import { dialog, h, headRow, icon, row } from "#engine/dom.ts";
import { die } from "#engine/toy.ts";

const COLOURS = [
  "#b3372f",
  "#235f9e",
  "#856000",
  "#1f6b45",
  "#6d3f9e",
  "#a84b08",
  "#ad2f72",
  "#0c6a72",
];

const plainDie = (face) => die(face);
const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));

/** Each seat's colour, as a style. */
export const seatColour = (seat) => `--seat: ${COLOURS[seat % COLOURS.length]}`;

/** The animal of the child signed in, which marks the seat whose sums are kept. */
function ownBadge({ name, picture }) {
  return h("span.sb-kept", { role: "img", "aria-label": `Sums are kept for ${name}` }, picture);
}

export function players({ game, players, target, page }) {
  const standing = ({ name, score }, seat) => {
    if (game === "duel")
      return h("span.sb-way.sb-flex", icon(seat ? "down" : "up"), seat ? "shuts" : "raises");
    const label = `${name}: ${score} of ${target}`;
    const bar = h("progress", { max: target, value: Math.min(score, target), "aria-label": label });
    return [h("b.sb-points", score), bar];
  };
  const chip = (player, seat) => {
    const props = { style: seatColour(seat), "aria-current": player.active ? "true" : null };
    const name = [
      player.computer && icon("robot"),
      player.own && page.picture && ownBadge(page),
      h("bdi.sb-clipped", player.name),
    ];
    return h("li.sb-player", props, h("span.sb-name.sb-flex", name), standing(player, seat));
  };
  const crowd = { class: players.length > 4 && "sb-many", tabindex: players.length > 8 ? 0 : null };
  return h("ul.sb-players", { "aria-label": "Players", ...crowd }, players.map(chip));
}

export function rollOff({ players }) {
  const thrown = (faces, n) => h("span.sb-throw.sb-flex", n > 0 && "then", faces.map(plainDie));
  const player = ({ name, active, rollOff }) => {
    const who = h("bdi.sb-clipped", name);
    return h("li.sb-pile", { class: active && "sb-starter" }, who, rollOff.map(thrown));
  };
  const props = { "aria-label": "Who starts", tabindex: 0 };
  return h("ul.sb-roll-off.sb-wrap", props, players.map(player));
}

export function scoreboard({ players, target, pool }, close) {
  const line = (label, cell) => row([label, ...players.map(cell)]);
  const rounds = players[0].rounds.map((_, n) => line(n + 1, ({ rounds }) => rounds[n] ?? "–"));
  const total = line("Total", ({ score }) => score);
  const counters = pool !== null && line("Counters", ({ counters }) => signed(counters));
  const table = h(
    "table.sb-table",
    h("caption", `First to ${target} wins.`, pool !== null && ` In the pool: ${pool}.`),
    headRow(["Round", ...players.map(({ name }) => h("bdi", name))]),
    h("tbody", rounds),
    h("tfoot", total, counters),
  );
  return dialog("Scoreboard", close, h("div.sb-dialog-body", { tabindex: 0 }, table));
}
