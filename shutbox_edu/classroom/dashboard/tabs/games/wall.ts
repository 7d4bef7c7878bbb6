// The class's games on the projector: Everyone's box, every table, or one of them.

import { seatColour } from "#engine/company.ts";
import { button, type Child, h, icon, range } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { confetti, dice, tile, tray } from "#engine/toy.ts";
import type { PlayView, Seated } from "#views/activities/board/view";
import type { ShownTable, Wall } from "#views/classroom/dashboard/tabs/games/wall";
import { buttons, type TabApp, tell } from "../../web/parts.ts";
import { classRoll, type RollingUi, rollButtons } from "./everyones-box.ts";
import "./wall.css";

export const project = (app: TabApp, detail: string) => () =>
  tell(app, "show", { lesson: "together", detail });

export function wall(app: TabApp<unknown, RollingUi>, { roll, tables, enlarged }: Wall) {
  if (roll) return [classRoll(roll), rollButtons(app, roll)];
  if (enlarged) return [large(tables[0]), buttons(button("Every table", "grid", project(app, "")))];
  const small = ({ id, title, play }: ShownTable) =>
    h(
      "button.sb-small-table",
      { key: id, type: "button", onclick: project(app, id) },
      h("b", title),
      smallBox(play),
      standings(play),
    );
  return h(
    "section.sb-card.sb-slide.sb-column",
    { class: !tables.length && "sb-just-words" },
    h("h2", tables.length ? phrase("Our games") : phrase("Games will show here as they begin.")),
    tables.length > 0 &&
      h(
        "div.sb-small-tables",
        { style: `--across:${Math.ceil(Math.sqrt(tables.length * 1.3))}` },
        tables.map(small),
      ),
  );
}

export function smallBox({ size, open }: PlayView) {
  const one = (number: number) =>
    h(
      "span.sb-small-tile",
      { class: !open.includes(number) && "sb-gone" },
      open.includes(number) && number,
    );
  return h("span.sb-small-rack", { "aria-hidden": "true" }, range(size).map(one));
}

/** `who` can put a pupil in place of a seat's colour. */
export function standings(
  { players, phase }: PlayView,
  who = ({ name }: Seated, _seat: number): Child => name,
) {
  const one = (player: Seated, seat: number) =>
    h(
      "span.sb-standing.sb-flex",
      { style: seatColour(seat), "aria-current": player.active && "true" },
      player.active && icon(phase === "over" ? "cup" : "play"),
      player.computer && icon("robot"),
      h("span.sb-clipped", who(player, seat)),
      player.score === null ? icon(seat ? "down" : "up") : h("b", player.score),
    );
  return h("span.sb-standings", players.map(one));
}

function large({ title, play }: ShownTable) {
  const one = (number: number) => {
    const picked = play.plan.includes(number);
    const drawn = tile(number, { open: play.open.includes(number) });
    return h(
      drawn.selector,
      { ...drawn.props, class: `${drawn.props.class}${picked ? " sb-lit" : ""}` },
      drawn.children,
    );
  };
  const sum = play.chalk && `${play.chalk.sum.join(" + ")} = ?`;
  const words = h(
    "div.sb-say.sb-pile",
    h("p.sb-headline", sum || play.headline),
    h("p", play.detail),
  );
  const felt = [
    !sum && dice(play.faces, play.moves, play.diceCount, [], play.sides),
    words,
    play.celebrate && confetti(),
  ];
  return h(
    "section.sb-card.sb-slide.sb-column.sb-large-table",
    h("h2", title, play.aim && [" · ", play.aim.title]),
    standings(play),
    tray(range(play.size).map(one), felt),
  );
}
