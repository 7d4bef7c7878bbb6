// Who is playing and how they stand: the strip over the board, the roll-off and the scoreboard.

import { dialog, h, icon } from "#engine/dom.js";
import { die } from "#engine/toy.js";

const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));

export function players(view) {
  const standing = (player, seat) =>
    view.game === "duel"
      ? h("span.sb-way", null, icon(seat ? "down" : "up"), seat ? "shuts" : "raises")
      : [
          h("b.sb-points", null, player.score),
          h("progress", {
            max: view.target,
            value: Math.min(player.score, view.target),
            "aria-label": `${player.name}: ${player.score} of ${view.target}`,
          }),
        ];
  const chip = (player, seat) =>
    h(
      "li.sb-player",
      { class: `sb-seat-${seat % 8}`, "aria-current": player.active ? "true" : null },
      h("span.sb-name", null, player.computer && icon("robot"), h("bdi", null, player.name)),
      standing(player, seat),
    );
  const many = view.players.length > 8;
  return h(
    "ul.sb-players",
    {
      "aria-label": "Players",
      tabindex: many ? 0 : null,
      class: view.players.length > 4 && "sb-many",
    },
    view.players.map(chip),
  );
}

export function rollOff(view) {
  const throws = (player) =>
    h(
      "li",
      { class: player.active && "sb-starter" },
      h("bdi", null, player.name),
      player.rollOff.map((faces, n) =>
        h(
          "span.sb-throw",
          null,
          n > 0 && "then",
          faces.map((f) => die(f)),
        ),
      ),
    );
  return h("ul.sb-roll-off", { "aria-label": "Who starts", tabindex: 0 }, view.players.map(throws));
}

export function scoreboard(view, close) {
  const row = (label, cell, props) =>
    h(
      "tr",
      props,
      h("th", { scope: "row" }, label),
      view.players.map((p) => h("td", null, cell(p))),
    );
  const names = view.players.map(({ name }) => h("th", { scope: "col" }, h("bdi", null, name)));
  const table = h(
    "table.sb-table",
    null,
    h(
      "caption",
      null,
      `First to ${view.target} wins.`,
      view.pool !== null && ` In the pool: ${view.pool}.`,
    ),
    h("thead", null, h("tr", null, h("th", { scope: "col" }, "Round"), names)),
    h(
      "tbody",
      null,
      view.players[0].rounds.map((_, n) => row(n + 1, (p) => p.rounds[n] ?? "–")),
    ),
    h(
      "tfoot",
      null,
      row("Total", (player) => player.score),
      view.pool !== null && row("Counters", (player) => signed(player.counters)),
    ),
  );
  return dialog("Scoreboard", close, h("div.sb-dialog-body", { tabindex: 0 }, table));
}
