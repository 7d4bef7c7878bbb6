// What lies on the felt in practice: the sum, a puzzle's rolls, the help and the ending.

import { h, icon, picture } from "#engine/dom.js";
import { range } from "#engine/toy.js";

const sign = (text) => h("span.sb-sign", null, text);
const counters = (count) =>
  h(
    "span.sb-dots",
    null,
    range(count).map(() => h("i")),
  );

/** A row of little tiles. One turns over to a star for each sum made. */
export function progress({ done, length }) {
  return h(
    "div.sb-sitting",
    {
      role: "progressbar",
      "aria-label": "Sums made",
      "aria-valuemax": length,
      "aria-valuenow": done,
      "aria-valuetext": `${done} of ${length}`,
    },
    range(length).map((n) => h(n <= done ? "i.sb-star" : "i", { key: n })),
  );
}

/** The sum as things from the box, with whatever the child has typed or picked in its gaps. */
export function sum(view, { typed, picked }) {
  const parts = picked.length ? view.parts.map((_, n) => picked[n] ?? null) : [...view.parts];
  parts.push(...picked.slice(parts.length));
  const thing = (part, place) => {
    if (view.kind === "add") return die(part, view.dice[place]);
    if (part !== null) return piece(part, view.dots);
    return view.kind === "missing" ? hidden(typed) : h("span.sb-piece.sb-gap", null, "?");
  };
  const said = (number) => number ?? (typed || "what");
  return h(
    "div.sb-sum",
    {
      // A new key throws the dice again.
      key: view.done - Number(view.phase === "praise") + view.kind,
      class: parts.length > 3 && "sb-long",
      role: "img",
      "aria-label": `${parts.map(said).join(" plus ")} makes ${said(view.total)}`,
    },
    parts.map((part, place) => [place > 0 && sign("+"), thing(part, place)]),
    sign("="),
    view.total === null
      ? h("span.sb-total.sb-gap", { class: typed && "sb-typed" }, typed || "?")
      : h(
          "span.sb-total",
          { class: view.dots && view.kind !== "add" && "sb-counted" },
          view.total,
          view.dots && view.kind !== "add" && counters(view.total),
        ),
  );
}

function die(face, { dots, second }) {
  return h(
    "span.sb-thrown",
    { key: face, class: second && "sb-second" },
    dots ? picture(dots, "span.sb-die.sb-picture") : h("span.sb-die", null, h("b", null, face)),
    dots && h("b", null, face),
  );
}

function piece(number, dots) {
  return h(
    "span.sb-piece",
    { key: number, class: dots && "sb-dotted" },
    h("span.sb-face", null, h("b", null, number), dots && counters(number)),
  );
}

function hidden(typed) {
  return h("span.sb-piece.sb-hidden", { class: typed && "sb-typed" }, typed || "?");
}

export function rolls({ rolls: totals, roll, phase }) {
  const played = (place) => place < roll + Number(phase === "praise");
  const one = (total, place) =>
    h(
      "li",
      { "aria-current": place === roll && "step", class: played(place) && "sb-played" },
      total,
      played(place) && [icon("check"), h("span.sb-unseen", null, "done")],
    );
  return h(
    "div.sb-ahead",
    null,
    h("b", null, icon("dice"), " Puzzle"),
    h("ol", { "aria-label": "The rolls" }, totals.map(one)),
  );
}

export function help({ help: { frames, steps }, slipped }) {
  const told = slipped ? steps.findLastIndex((step) => step.includes("=")) : -1;
  return h(
    "div.sb-help.sb-card",
    null,
    picture(frames),
    h(
      "p",
      null,
      steps.map((step, place) => h(place === told ? "b" : "span", null, step)),
    ),
  );
}

export function ending({ detail, made }) {
  const one = ({ sum: written, secured }) =>
    h("li", null, secured && h("span.sb-star", { role: "img", "aria-label": "Known" }), written);
  return [
    h("p.sb-detail", { "aria-hidden": "true" }, detail),
    h("ul.sb-made", { "aria-label": "The sums that you made" }, made.map(one)),
  ];
}
