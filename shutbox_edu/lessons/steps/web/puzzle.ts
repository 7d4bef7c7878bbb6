// A puzzle box in play: its tiles, and all its rolls shown ahead.

import { h, icon } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { rack } from "#engine/picking.ts";
import { tray } from "#engine/toy.ts";
import type { PuzzleBox } from "#views/lessons/steps/challenges";
import type { Lesson } from "../../web/app.ts";
import { chips, isDotted, rollFace } from "../../web/pieces.ts";
import "./puzzle.css";

const pointer = () => h("i.sb-pointer");

export const hasOwnTray = true;

export default function puzzle(app: Lesson, { tiles, rolls, played, picking, lit }: PuzzleBox) {
  const dotted = isDotted(app);
  const open = tiles.filter((tile) => !played.flat().includes(tile));
  const roll = (total: number, place: number) => {
    const made = place < played.length;
    const now = place === played.length;
    const under = made ? chips(played[place]) : now && (picking ? pointer() : icon("close"));
    // Translators: "made with" is read out between a roll and the tiles that were shut for it.
    return h(
      "li.sb-pile",
      { class: made && "sb-rolled", "aria-current": now && "step" },
      h("span.sb-total", rollFace(total, dotted)),
      h("span.sb-made-with", made && h("span.sb-unseen", phrase("made with")), under),
    );
  };
  const ahead = h("ol.sb-totals", { "aria-label": phrase("The rolls") }, rolls.map(roll));
  const standing = rack(app, tiles, { open, choosable: picking ? open : [], lit, dotted });
  return h("div.sb-puzzle.sb-column", { key: "play" }, tray(standing, ahead));
}
