// A box being made: its tiles are raised, and then it is given rolls.

import { h, icon, pressable, range } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { rack } from "#engine/picking.ts";
import { tile, tray } from "#engine/toy.ts";
import type { Workshop } from "#views/lessons/steps/challenges";
import type { Lesson } from "../../web/app.ts";
import { isDotted, rollFace } from "../../web/pieces.ts";
import "./puzzle.css";
import "./workshop.css";

export const hasOwnTray = true;

export default function workshop(app: Lesson, { tiles, rolls, room, highest }: Workshop) {
  const { ui, send } = app;
  const dotted = isDotted(app);
  if (!rolls) {
    const raised = [...ui.picked].sort((a, b) => a - b);
    const toRaise = rack(app, tiles, { open: raised, choosable: tiles, lit: [], dotted });
    return h("div.sb-puzzle.sb-column", { key: "tiles" }, tray(toRaise, rows(raised, [])));
  }
  const slot = (place: number) => {
    if (place >= rolls.length) return h("span.sb-total.sb-unrolled");
    const remove = () => send("step", { action: "remove", place });
    const label = phrase("Take out {roll}", { roll: rolls[place] });
    const props = { ...pressable(true, remove), "aria-label": label };
    return h("button.sb-total", props, rollFace(rolls[place], dotted), icon("close"));
  };
  const key = (roll: number) => {
    const add = () => send("step", { action: "roll", roll }, { repeats: true });
    const label = phrase("Roll {total}", { total: roll });
    const props = { ...pressable(true, add), "aria-label": label, "data-repeat": true };
    return h("button.sb-total", props, rollFace(roll, dotted));
  };
  const standing = tiles.map((number) => tile(number, { open: true, dotted }));
  const slots = h("div.sb-totals", range(room, 0).map(slot));
  return h(
    "div.sb-puzzle.sb-column.sb-workshop",
    tray(standing, rows(tiles, rolls), slots),
    h(
      "div.sb-roll-keys",
      { role: "group", "aria-label": phrase("Rolls to add") },
      range(highest).map(key),
    ),
  );
}

/** Each brick is as long as its number, so a child who cannot add can see what is missing. */
function rows(tiles: number[], rolls: number[]) {
  const length = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);
  const style = `--units:${Math.max(length(tiles) + 2, length(rolls), 12)};--goal:${length(tiles)}`;
  const brick = (number: number) => h("i", { style: `--long:${number}` }, h("b", number));
  const label = [
    tiles.length
      ? phrase("Tiles: {tiles}.", { tiles: tiles.join(", ") })
      : phrase("Tiles: none yet."),
    rolls.length
      ? phrase("Rolls: {rolls}.", { rolls: rolls.join(", ") })
      : phrase("Rolls: none yet."),
  ].join(" ");
  return h(
    "div.sb-lengths",
    { style, role: "img", "aria-label": label },
    h("div.sb-of-tiles", tiles.map(brick)),
    h("div.sb-of-rolls", rolls.map(brick)),
  );
}
