// What lies on the felt in practice: the sum, a puzzle's rolls, the help and the ending.

import { h, icon, picture, range } from "#engine/dom.js";
import { counters, die, tileFace } from "#engine/toy.js";

const sign = (text) => h("span.sb-sign", text);
const blank = (selector, typed) => h(selector, { class: typed && "sb-typed" }, typed || "?");

/** A row of little tiles. One turns over to a star for each sum made. */
export function progress({ done, length }) {
  const values = { "aria-valuemax": length, "aria-valuenow": done };
  const words = { "aria-label": "Sums made", "aria-valuetext": `${done} of ${length}` };
  const tiles = range(length).map((n) => h(n <= done ? "i.sb-star" : "i", { key: n }));
  return h("div.sb-sitting", { role: "progressbar", ...values, ...words }, tiles);
}

/** The sum as things from the box, with whatever the child has typed or picked in its gaps. */
export function sum(view, { typed, picked }) {
  const parts = picked.length ? view.parts.map((_, n) => picked[n] ?? null) : [...view.parts];
  parts.push(...picked.slice(parts.length));
  const thing = (part, place) => {
    if (view.kind === "add") return thrown(part, view.dice[place]);
    if (part !== null) return piece(part, view.dots);
    if (view.kind === "missing") return blank("span.sb-piece.sb-hidden", typed);
    return h("span.sb-piece.sb-gap", "?");
  };
  const said = (number) => number ?? (typed || "what");
  const props = {
    // A new key throws the dice again.
    key: view.done - Number(view.phase === "praise") + view.kind,
    class: parts.length > 3 && "sb-long",
    role: "img",
    "aria-label": `${parts.map(said).join(" plus ")} makes ${said(view.total)}`,
  };
  const things = parts.map((part, place) => [place > 0 && sign("+"), thing(part, place)]);
  return h("div.sb-sum.sb-flex", props, things, sign("="), answer(view, typed));
}

function answer({ total, dots, kind }, typed) {
  if (total === null) return blank("span.sb-total.sb-gap", typed);
  const counted = dots && kind !== "add";
  return h("span.sb-total", { class: counted && "sb-counted" }, total, counted && counters(total));
}

function thrown(face, { dots, second }) {
  const shows = dots ? picture(dots, "span.sb-picture") : h("b", face);
  const props = { key: face, class: second && "sb-second" };
  return h("span.sb-thrown", props, die(face, { shows }), dots && h("b", face));
}

function piece(number, dots) {
  return h("span.sb-piece", { key: number, class: dots && "sb-dotted" }, tileFace(number, dots));
}

export function rolls({ rolls: totals, roll, phase }) {
  const one = (total, place) => {
    const played = place < roll + Number(phase === "praise");
    const props = { "aria-current": place === roll && "step", class: played && "sb-played" };
    return h("li", props, total, played && [icon("check"), h("span.sb-unseen", "done")]);
  };
  const list = h("ol.sb-flex", { "aria-label": "The rolls" }, totals.map(one));
  return h("div.sb-ahead.sb-flex", h("b", icon("dice"), " Puzzle"), list);
}

export function help({ help: { frames, steps, told } }) {
  const lines = steps.map((step, place) => h(place === told ? "b" : "span", step));
  return h("div.sb-help.sb-card", picture(frames), h("p.sb-wrap", lines));
}

export function ending({ detail, made }) {
  const star = h("span.sb-star", { role: "img", "aria-label": "Known" });
  const one = ({ sum: written, secured }) => h("li.sb-flex", secured && star, written);
  return [
    h("p.sb-detail", { "aria-hidden": "true" }, detail),
    h("ul.sb-made.sb-wrap", { "aria-label": "The sums that you made" }, made.map(one)),
  ];
}
