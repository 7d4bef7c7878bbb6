// Two robots on the same dice, for the projector, and the buttons that work them.

import { button, h, range } from "#engine/dom.ts";
import { select } from "#engine/forms.ts";
import { dice, tile, tray } from "#engine/toy.ts";
import { chips } from "../../../../lessons/web/pieces.ts";
import { tell } from "../../web/parts.ts";
import "./replays.css";

const NAMES = ["A", "B"];

export function replayControls(app, { robots, chosen, over }) {
  const options = robots.map((label) => [label, label]);
  const picker = (label, side) => {
    const pick = (robot) => tell(app, "replay", { move: "choose", side, robot });
    return select(options, label, pick, { "aria-label": `Robot ${NAMES[side]}` });
  };
  const move = (name) => () => tell(app, "replay", { move: name });
  return h(
    "div.sb-replay-controls.sb-flex",
    chosen.map(picker),
    button("Roll", "dice", move("roll"), { kind: "sb-go", off: over, "data-repeat": true }),
    button("New dice", "again", move("again")),
  );
}

export function replay({ throws, sides, tiles }) {
  const total = (faces) => faces[0] + faces[1];
  const side = ({ robot, exact, moves, words }, place) => {
    const shut = moves.flat();
    const rack = range(tiles).map((number) => tile(number, { open: !shut.includes(number) }));
    const turn = (move, n) => h("li.sb-pile", h("small", total(throws[n])), chips(move));
    return h(
      "div.sb-contender",
      h("h3", `${NAMES[place]}: ${robot}`),
      tray(rack, h("ol.sb-wrap", { "aria-label": "Moves" }, moves.map(turn))),
      h("p", h("b", words), h("small", `Exact mean ${exact}`)),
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
