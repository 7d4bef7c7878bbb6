// One moment of a demonstration: its pieces, and the hand on one of them.

import type { Demonstration, Piece, Tap } from "#views/engine/demonstrations";
import { type Child, h, icon, range } from "./dom.ts";
import { counters } from "./toy.ts";

/** A look at the question, a reach and a touch for each tap, and a look at the result. */
export const beats = ({ taps }: Demonstration) => 2 * taps.length + 2;

const DOTS_FIT = 10;
const WIDTHS: Partial<Record<Piece["look"], number>> = { frame: 2.5, button: 1.8, sign: 0.5 };

const numeral = (value: Piece["value"]) => [
  h("b", value),
  Number(value) <= DOTS_FIT && counters(Number(value)),
];
const pictured = (value: Piece["value"]) => icon(String(value));
const pips = (value: Piece["value"]) =>
  h("span.sb-die", { class: value ? `sb-face-${value}` : "sb-blank" });

const LOOKS: Record<Piece["look"], (value: Piece["value"]) => Child> = {
  die: pips,
  card: pips,
  tile: numeral,
  number: numeral,
  key: (value) => h("b", value),
  sign: (value) => h("b", value),
  blank: (value) => (value && typeof value === "string" ? icon(value) : h("b", value || "?")),
  icon: pictured,
  "picture-key": pictured,
  button: pictured,
  counter: () => h("i"),
  frame: (cells) => range(10, 0).map((n) => h("i", { "data-holds": String(cells)[n] })),
};

function finger({ cell }: Tap, beat: number) {
  const style = cell !== null && `--x:${10 + 20 * (cell % 5)}%;--y:${cell < 5 ? 30 : 80}%`;
  const props = { key: Math.ceil(beat / 2), style, "data-touching": beat % 2 === 0 };
  return h("span.sb-finger", props, icon("point"));
}

/** What lies on the cloth at this beat. */
export function moment(example: Demonstration, beat: number) {
  const { choices, button, taps } = example;
  const made = taps.slice(0, Math.floor(beat / 2));
  const ended = beat === beats(example) - 1;
  const tapping = ended ? undefined : taps[Math.ceil(beat / 2) - 1];
  const shown = made.reduce((now, tap) => (tap.then.length ? tap.then : now), example.shown);
  const pieces = [...shown, ...choices, ...(button ? [button] : [])];
  const draw = ({ look, value }: Piece, place: number) => {
    const looks = {
      "data-look": look,
      "data-tapped": made.some((tap) => tap.place === place),
      style: `--wide:${WIDTHS[look] ?? 1}`,
    };
    const hand = tapping?.place === place && finger(tapping, beat);
    return h("span.sb-prop", looks, LOOKS[look](value), hand);
  };
  const places = (from: number, count: number) => range(count, from);
  const [question, answers] = [places(0, shown.length), places(shown.length, choices.length)];
  // As on the real thing, tiles stand over the question and keys lie under it.
  const rows = choices[0]?.look === "tile" ? [answers, question] : [question, answers];
  if (button) rows[1].push(pieces.length - 1);
  // A frame beside a whole sum would be too small to count.
  if (shown.length > 3 && shown.at(-1)?.look === "frame") rows.splice(1, 0, question.splice(-1));
  const width = (row: number[]) => row.reduce((sum, n) => sum + (WIDTHS[pieces[n].look] ?? 1), 0);
  const across = Math.max(...rows.map((row) => width(row) + 0.2 * row.length));
  const line = (row: number[]) =>
    h(
      "div.sb-centred",
      row.map((place) => draw(pieces[place], place)),
    );
  return h(
    "div.sb-cloth",
    { style: `--across:${across};--down:${1.2 * rows.length + 0.9}` },
    rows.map(line),
    ended && h("span.sb-well-done.sb-mark", icon("check")),
  );
}
