// The sum as things from the box, with whatever the child has typed or picked in its gaps.

import { h, picture, range } from "#engine/dom.ts";
import { counters, die, figures, tileFace } from "#engine/toy.ts";

const SIGNS = { plus: ["+", "plus"], minus: ["−", "take away"], equals: ["=", "makes"] };

export function sum(view, { typed, picked }) {
  const things = view.things.flatMap((thing) =>
    thing.look === "picks" ? picks(thing.number, picked) : thing,
  );
  const props = {
    // A new key throws the dice again.
    key: view.done - Number(view.phase === "praise") + view.kind,
    class: things.length > 7 && "sb-long",
    role: "img",
    "aria-label": things.map((thing) => said(thing, typed)).join(" "),
  };
  const drawn = things.map((thing) =>
    thing.look in SIGNS
      ? h("span.sb-sign", SIGNS[thing.look][0])
      : LOOKS[thing.look](thing, view, typed),
  );
  return h("div.sb-sum.sb-flex", props, drawn);
}

function picks(gaps, picked) {
  const one = (n) => (picked[n] ? { look: "tile", number: picked[n] } : { look: "gap" });
  const places = range(Math.max(gaps, picked.length), 0);
  return places.flatMap((n) => [{ look: "plus" }, one(n)]).slice(1);
}

function said({ look, number }, typed) {
  if (look in SIGNS) return SIGNS[look][1];
  if (look === "half") return `half of ${number}`;
  return number ?? (typed || "what");
}

const blank = (selector, typed) =>
  h(selector, { class: typed && "sb-typed" }, figures(typed || "?"));

function thrown({ look, number, picture: dots, second }, _view, typed) {
  if (number === null) return blank("span.sb-unthrown.sb-gap", typed);
  const shows = dots ? picture(dots, "span.sb-picture") : h("b", number);
  const props = { key: number, class: look === "twin" ? "sb-twin" : second && "sb-second" };
  return h("span.sb-thrown", props, die(number, { shows }), dots && h("b", number));
}

function piece({ number }, { dots, rods }, typed) {
  if (number === null) return blank("span.sb-piece.sb-hidden", typed);
  const props = { key: number, class: (dots || rods) && "sb-dotted" };
  return h("span.sb-piece", props, tileFace(number, dots, rods));
}

function total({ number }, { dots, kind, tiles }, typed) {
  if (number === null) return blank("span.sb-total.sb-gap", typed);
  const given = tiles.length > 0 || kind === "missing" || kind === "half";
  if (!(dots && given)) return h("span.sb-total", figures(number));
  const props = { class: number > 10 && "sb-many" };
  return h("span.sb-total.sb-counted", props, number, counters(number));
}

/** A scoreboard, with a card for each figure. */
function score({ number }, _view, typed) {
  const cards = [...String(number ?? typed).padEnd(2, "?")];
  const state = number === null && (typed ? "sb-typed" : "sb-unscored");
  const card = (figure) => h("b", { key: figure }, figure);
  return h("span.sb-score.sb-flex", { class: state }, cards.map(card));
}

const LOOKS = {
  die: thrown,
  twin: thrown,
  tile: piece,
  total,
  score,
  gap: () => h("span.sb-piece.sb-gap", "?"),
  half: ({ number }) => [h("span.sb-sign", "½"), h("span.sb-total.sb-halved", number)],
  square: ({ number, picture: cells }) =>
    h("span.sb-thrown.sb-hundred", picture(cells, "span.sb-picture"), h("b", number)),
};
