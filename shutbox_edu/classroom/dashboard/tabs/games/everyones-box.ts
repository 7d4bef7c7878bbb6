// Everyone's box, for the wall and the Games tab: the roll, the ways chosen, and the class's goal.

import { button, h, range } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { confetti, dice, die, dieKey } from "#engine/toy.ts";
import type { ClassRollView, Way } from "#views/classroom/dashboard/tabs/games/everyones_box";
import { type TabApp, tell } from "../../web/parts.ts";

export interface RollingUi {
  /** The faces that have been tapped in, while real dice are in use. */
  entered: number[] | null;
}

type Rolling = TabApp<unknown, RollingUi>;

export function classRoll(roll: ClassRollView) {
  const most = Math.max(...roll.ways.map(({ count }) => count));
  const way = ({ tiles, count }: Way) =>
    h(
      "li",
      h(
        "span.sb-flex",
        tiles.map((tile) => h("span.sb-small-tile", tile ?? "?")),
      ),
      h("span.sb-flex", h("i", { style: `--share:${count / most}` }), h("b", count)),
    );
  const reached = roll.shut >= roll.goal;
  const ten = (n: number) =>
    h("i", { style: `--full:${Math.min(Math.max(roll.shut / 10 - n, 0), 1)}` });
  return h(
    "section.sb-card.sb-slide.sb-column.sb-class-roll",
    h("h2", roll.words),
    h(
      "div.sb-shown",
      h(
        "div.sb-tray",
        h(
          "div.sb-felt",
          dice(roll.faces, roll.number, roll.dice),
          h("p", { role: "status" }, roll.moved),
          reached && confetti(),
        ),
      ),
      roll.ways.length > 0 &&
        h(
          "ul.sb-ways-chosen",
          { style: `--ways:${roll.ways.length}`, "aria-label": phrase("The ways chosen") },
          roll.ways.map(way),
        ),
    ),
    h("div.sb-goal.sb-wrap", { "aria-hidden": "true" }, range(roll.goal / 10, 0).map(ten)),
    h("p", h("b", roll.towardsGoal)),
  );
}

export function rollButtons(app: Rolling, roll: ClassRollView) {
  const entered = app.ui.tab.entered ?? null;
  const enter = (faces: number[] | null) => {
    app.ui.tab.entered = faces;
    app.set({});
  };
  const roller = () => {
    tell(app, "roll_for_all", { after: roll.number, faces: entered ?? undefined });
    enter(entered && []);
  };
  // They wait for Roll, so that a slip of the finger does not reach the class.
  const tap = (face: number) => () =>
    enter([...(entered?.length === roll.dice ? [] : (entered ?? [])), face]);
  const keys = range(6).map((face) =>
    dieKey(face, { onclick: tap(face), "aria-label": `Enter ${face}`, "data-repeat": true }),
  );
  const slots = h(
    "div.sb-flex.sb-slots-for-dice",
    range(roll.dice, 0).map((place) => die(entered?.[place])),
  );
  const mayShow = roll.hidden && roll.ways.length > 0;
  const main = { kind: "sb-go", "data-next": true, "data-key": "r" };
  return h(
    "div.sb-buttons.sb-class-rolling",
    button("Real dice", "hand", () => enter(entered ? null : []), {
      "aria-pressed": String(Boolean(entered)),
    }),
    entered && [
      h("div.sb-flow", { role: "group", "aria-label": "What the dice show" }, keys),
      slots,
    ],
    button("Roll", "dice", roller, {
      ...main,
      off: Boolean(entered && entered.length < roll.dice),
    }),
    button("Show the ways", "eye", () => tell(app, "show_ways"), { off: !mayShow }),
  );
}
