// The wooden toy: a tray of hinged tiles over green felt, and dice. It knows no rules.

import { dots, h, picture, pressable, range } from "./dom.js";

const COLOURS = { red: "Red die", blue: "Blue die" };

/** A new `key` makes it tumble. With no face it is waiting to be thrown. `shows` replaces its dots. */
export function die(face, { key, colour, shows } = {}) {
  if (shows) return h("span.sb-die", { key }, shows);
  if (!face) return h("span.sb-die.sb-blank", { "aria-hidden": "true" });
  const label = `${COLOURS[colour] ?? "Die"} showing ${face}`;
  const props = { key, role: "img", "aria-label": label, class: colour && `sb-${colour}` };
  return h(`span.sb-die.sb-face-${face}`, props);
}

/** A key for entering a real die. */
export function dieKey(face, props) {
  const label = `Enter ${face}`;
  return h(`button.sb-die.sb-face-${face}`, { type: "button", "aria-label": label, ...props });
}

/** The roll, or `count` blank dice. */
export function dice(faces, key, count = 2, colours = []) {
  const thrown = faces.map((face, n) => die(face, { key, colour: colours[n] }));
  return h("div.sb-dice", faces.length ? thrown : range(count).map(() => die()));
}

/** Counters in rows of five. */
export const counters = (count) => h("span.sb-dots", { "aria-hidden": "true" }, dots(count));

/** The front of a tile, which can also lie loose on the felt. With `rods`, it has one for each ten. */
export function tileFace(number, dotted, rods) {
  const tens = rods && h("span.sb-rods", dots(number / 10));
  return h("span.sb-face.sb-pile", h("b", figures(number)), dotted && counters(number), tens);
}

/** Three figures are marked, to be written smaller. */
export const figures = (number) =>
  String(number).length > 2 ? h("span.sb-three", number) : number;

/** A tile on its hinge. It is a button if given `onclick`, which is null while it cannot be pressed. */
export function tile(number, { open, picked, lit, dotted, rods, onclick }) {
  const states = [!open && "sb-down", lit && "sb-lit", (dotted || rods) && "sb-dotted"];
  const looks = { key: number, class: states.filter(Boolean).join(" "), "data-ghost": number };
  const sides = [tileFace(number, dotted, rods), h("span.sb-back")];
  const leaf = h("span.sb-leaf", { "aria-hidden": "true" }, sides);
  if (onclick === undefined) return h("span.sb-tile", looks, leaf);
  const props = {
    ...pressable(onclick, onclick),
    "aria-label": open ? `Tile ${number}` : `Tile ${number}, shut`,
    "aria-description": lit ? "in the hint" : null,
    "aria-pressed": String(picked),
    "data-tile": number,
  };
  const raisable = dotted && !open && onclick;
  return h("button.sb-tile", { ...looks, ...props }, leaf, raisable && counters(number));
}

/** The tray: a rack of tile()s, and whatever lies on the felt. */
export function tray(tiles, ...felt) {
  const across = tiles.length > 6 ? Math.ceil(tiles.length / 2) : tiles.length;
  const style = `--tiles:${tiles.length};--half:${across}`;
  const rack = h("div.sb-rack.sb-wrap", { role: "group", "aria-label": "Tiles" }, tiles);
  return h("div.sb-tray", { style }, tiles.length > 0 && rack, h("div.sb-felt", felt));
}

/** A tray with the shelf of boxes, which Python drew, in place of its rack. */
export const shelved = (shelf, ...felt) =>
  h("div.sb-tray", picture(shelf, "div"), h("div.sb-felt", felt));

/** A new `key` makes it fall again. */
export function confetti(key) {
  const piece = (n) => h("i", { style: `--n:${n};--x:${(n * 37) % 100}%;--wait:${(n * 53) % 70}` });
  return h("div.sb-confetti", { key, "aria-hidden": "true" }, range(36).map(piece));
}
