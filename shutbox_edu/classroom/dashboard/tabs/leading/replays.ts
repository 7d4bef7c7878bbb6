// Two robots on the same dice, for the projector, and the buttons that work them.

import { button, h, range } from "#engine/dom.ts";
import { select } from "#engine/forms.ts";
import { phrase } from "#engine/phrases.ts";
import { dice, tile, tray } from "#engine/toy.ts";
import type {
  ReplayControls,
  ReplayView,
  Side,
} from "#views/classroom/dashboard/tabs/leading/replays";
import { chips } from "../../../../lessons/web/pieces.ts";
import type { TabApp } from "../../web/parts.ts";
import { tell } from "../../web/parts.ts";
import "./replays.css";

export function replayControls(app: TabApp, { robots, chosen, over }: ReplayControls) {
  const picker = (id: string, side: number) => {
    const pick = (robot: string) => tell(app, "replay", { move: "choose", side, robot });
    return select(robots, id, pick, { "aria-label": side ? "Robot B" : "Robot A" });
  };
  const move = (name: string) => () => tell(app, "replay", { move: name });
  return h(
    "div.sb-replay-controls.sb-flex",
    chosen.map(picker),
    button("Roll", "dice", move("roll"), { kind: "sb-go", off: over, "data-repeat": true }),
    button("New dice", "again", move("again")),
  );
}

export function replay({ throws, sides, tiles }: ReplayView) {
  const total = (faces: number[]) => faces[0] + faces[1];
  const side = ({ robot, exact, moves, words }: Side, place: number) => {
    const shut = moves.flat();
    const rack = range(tiles).map((number) => tile(number, { open: !shut.includes(number) }));
    const turn = (move: number[], n: number) =>
      h("li.sb-pile", h("small", total(throws[n])), chips(move));
    return h(
      "div.sb-contender.sb-column",
      h("h3", place ? phrase("B: {robot}", { robot }) : phrase("A: {robot}", { robot })),
      tray(rack, h("ol.sb-wrap", { "aria-label": phrase("Moves") }, moves.map(turn))),
      h("p", h("b", words), h("small", phrase("Exact mean {mean}", { mean: exact }))),
    );
  };
  const last = throws.at(-1);
  const rolled = [dice(last ?? [], throws.length), h("b", last ? total(last) : "")];
  return h(
    "div.sb-replay",
    h("div.sb-rolled-for-both.sb-pile", { role: "status" }, rolled),
    sides.map(side),
  );
}
