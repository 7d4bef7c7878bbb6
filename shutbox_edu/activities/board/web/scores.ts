// Who is playing and how they stand: the strip over the board, the roll-off and the scoreboard.

import { seatColour } from "#engine/company.ts";
import { type Action, type Child, dialog, h, headRow, icon, row } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { die } from "#engine/toy.ts";
import type { Aim, PlayView, Seated } from "#views/activities/board/view";

const signed = (number: number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));

/** A child's animal marks a seat whose sums are kept, or one that is on another device. */
function badge({ name, picture, own }: Seated) {
  const meaning = own
    ? { role: "img", "aria-label": phrase("Sums are kept for {name}", { name }) }
    : { "aria-hidden": "true" };
  return h("span.sb-kept", meaning, picture);
}

/** On a phone, where the top bar has no room for it. */
export const aimLine = (words: string) =>
  h("p.sb-aim", { "aria-hidden": "true" }, icon("flag"), " ", words);

export function players({ players, aim }: PlayView) {
  const target = aim?.target;
  const standing = ({ name, score }: Seated, seat: number) => {
    // Translators: beside a name in a duel, what that player does to tiles.
    const way = seat ? phrase("shuts") : phrase("raises");
    if (score === null) return h("span.sb-way.sb-flex", icon(seat ? "down" : "up"), way);
    if (!target) return h("b.sb-points", score);
    const label = phrase("{name}: {score} of {target}", { name, score, target });
    const bar = h("progress", { max: target, value: Math.min(score, target), "aria-label": label });
    return [h("b.sb-points", score), bar];
  };
  const chip = (player: Seated, seat: number) => {
    const props = { style: seatColour(seat), "aria-current": player.active ? "true" : null };
    const name = [
      player.computer ? icon("robot") : player.picture && badge(player),
      h("bdi.sb-clipped", player.name),
    ];
    return h("li.sb-player", props, h("span.sb-name.sb-flex", name), standing(player, seat));
  };
  const crowd = { class: players.length > 4 && "sb-many", tabindex: players.length > 8 ? 0 : null };
  return h("ul.sb-players", { "aria-label": phrase("Players"), ...crowd }, players.map(chip));
}

export function rollOff({ players, sides }: PlayView) {
  // Translators: between the pictures of two throws, where the first was a tie.
  const then = phrase("then");
  const thrown = (faces: number[], n: number) =>
    h(
      "span.sb-throw.sb-flex",
      n > 0 && then,
      faces.map((face) => die(face, { sides })),
    );
  const player = ({ name, picture, active, rollOff }: Seated) => {
    const who = h(
      "bdi.sb-clipped",
      picture && h("span", { "aria-hidden": "true" }, picture, " "),
      name,
    );
    return h("li.sb-pile", { class: active && "sb-starter" }, who, rollOff.map(thrown));
  };
  const props = { "aria-label": phrase("Who starts"), tabindex: 0 };
  return h("ul.sb-roll-off.sb-wrap", props, players.map(player));
}

export function scoreboard(players: Seated[], { rule, pool }: Aim, close: Action) {
  const line = (label: Child, cell: (player: Seated) => Child) =>
    row([label, ...players.map(cell)]);
  const rounds = players[0].rounds.map((_, n) => line(n + 1, ({ rounds }) => rounds[n] ?? "–"));
  const total = line(phrase("Total"), ({ score }) => score);
  const counters = pool !== null && line(phrase("Counters"), ({ counters }) => signed(counters));
  const table = h(
    "table.sb-table",
    h("caption", rule, pool !== null && [" ", phrase("In the pool: {pool}.", { pool })]),
    headRow([phrase("Round"), ...players.map(({ name }) => h("bdi", name))]),
    h("tbody", rounds),
    h("tfoot", total, counters),
  );
  return dialog(phrase("Scoreboard"), close, h("div.sb-dialog-body", { tabindex: 0 }, table));
}
