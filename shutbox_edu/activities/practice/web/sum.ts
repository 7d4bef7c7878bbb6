// The sum as things from the box, with whatever the child has typed or picked in its gaps.

import { type Child, h, icon, picture, range } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { counters, die, figures, tileFace } from "#engine/toy.ts";
import type { Look, SumPiece } from "#views/activities/practice/sum_layout";
import type { Practice, View } from "./app.ts";

/** The place for tiles is drawn as those that are picked, and gaps for the rest. */
type Shown = Omit<SumPiece, "look"> & { look: Exclude<Look, "picks"> | "gap" };

export function sum(view: View, { typed = "", picked }: Practice["ui"]) {
  const things = view.things.flatMap(({ look, ...thing }) =>
    look === "picks" ? picks(thing, picked) : { look, ...thing },
  );
  const props = {
    // A new key throws the dice again.
    key: view.done - Number(view.phase === "praise") + view.kind,
    class: things.length > 7 && "sb-long",
    role: "img",
    "aria-label": things.map((thing) => said(thing, typed)).join(" "),
  };
  const drawn = things.map((thing) => LOOKS[thing.look](thing, view, typed));
  return h("div.sb-sum.sb-flex", props, drawn);
}

function picks(place: Omit<SumPiece, "look">, picked: number[]) {
  const one = (n: number): Shown[] => [
    { ...place, look: "plus" },
    { ...place, look: picked[n] ? "tile" : "gap", number: picked[n] ?? null },
  ];
  return range(Math.max(place.number ?? 0, picked.length), 0)
    .flatMap(one)
    .slice(1);
}

/** A screen reader is given the sum one sign or number at a time, as it is written. */
function said({ look, number }: Shown, typed: string) {
  if (look === "plus") return phrase("plus");
  // Translators: how − is read aloud.
  if (look === "minus") return phrase("take away");
  if (look === "equals") return phrase("makes");
  if (look === "more") return phrase("more");
  if (look === "fewer") return phrase("fewer");
  // Translators: how a blank in a sum is read aloud, as in "8 plus 5 makes what".
  if (number === null) return typed || phrase("what");
  return look === "half" ? phrase("half of {number}", { number }) : number;
}

const blank = (selector: string, typed: string) =>
  h(selector, { class: typed && "sb-typed" }, figures(typed || "?"));

function thrown({ look, number, picture: dots, second }: Shown, view: View, typed: string) {
  if (number === null) return blank("span.sb-unthrown.sb-gap", typed);
  const shows = dots ? picture(dots, "span.sb-picture") : h("b", number);
  const props = { key: number, class: look === "twin" ? "sb-twin" : second && "sb-second" };
  const named = dots && view.things.length > 3 && h("b", number); // Outside a sum, it is to be counted.
  return h("span.sb-thrown", props, die(number, { shows }), named);
}

function piece({ number }: Shown, { dots, rods }: View, typed: string) {
  if (number === null) return blank("span.sb-piece.sb-hidden", typed);
  const props = { key: number, class: (dots || rods) && "sb-dotted" };
  return h("span.sb-piece", props, tileFace(number, dots, rods));
}

function total({ number }: Shown, { dots, kind, tiles }: View, typed: string) {
  if (number === null) return blank("span.sb-total.sb-gap", typed);
  const given = tiles.length > 0 || kind === "missing" || kind === "half" || kind === "take";
  if (!(dots && given)) return h("span.sb-total", figures(number));
  const props = { class: number > 10 && "sb-many" };
  return h("span.sb-total.sb-counted", props, number, counters(number));
}

/** A scoreboard, with a card for each figure. */
function score({ number }: Shown, _view: View, typed: string) {
  const cards = [...String(number ?? typed).padEnd(2, "?")];
  const state = number === null && (typed ? "sb-typed" : "sb-unscored");
  const card = (figure: string) => h("b", { key: figure }, figure);
  return h("span.sb-score.sb-flex", { class: state }, cards.map(card));
}

const LOOKS: Record<Shown["look"], (thing: Shown, view: View, typed: string) => Child> = {
  plus: () => h("span.sb-sign", "+"),
  minus: () => h("span.sb-sign", "−"),
  equals: () => h("span.sb-sign", "="),
  die: thrown,
  twin: thrown,
  tile: piece,
  total,
  score,
  frame: (_thing, view, typed) => picture(view.counted[Number(typed)], "span.sb-counted-out"),
  more: () => icon("more"),
  fewer: () => icon("fewer"),
  gap: () => h("span.sb-piece.sb-gap", "?"),
  half: ({ number }) => [h("span.sb-sign", "½"), h("span.sb-total.sb-halved", number)],
  square: ({ number, picture: cells }) =>
    h("span.sb-thrown.sb-hundred", picture(cells, "span.sb-picture"), h("b", number)),
};
