// The wooden toy: a tray of hinged tiles over green felt, and dice. It knows no rules.

import { h } from "./dom.js";

// Places on a three by three grid, counted along the rows.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
const TILE_KEYS = "1234567890-=";

export const range = (count, first = 1) => Array.from({ length: count }, (_, n) => first + n);

export function pips(face) {
  return [...PIPS[face]].map((place) =>
    h("i", { style: `grid-area:${Math.floor(place / 3) + 1}/${(place % 3) + 1}` }),
  );
}

/** A new `key` makes the die tumble. `colour` is "red" or "blue". */
export function die(face, { key, colour } = {}) {
  const name = `${colour ? `${colour[0].toUpperCase()}${colour.slice(1)} die` : "Die"} showing ${face}`;
  const props = { key, role: "img", "aria-label": name, class: colour && `sb-${colour}` };
  return h("span.sb-die", props, pips(face));
}

/** The roll, or `count` blank dice waiting to be thrown. */
export function dice(faces, key, count = 2) {
  const blank = () => h("span.sb-die.sb-blank", { "aria-hidden": "true" });
  return h(
    "div.sb-dice",
    null,
    faces.length ? faces.map((face) => die(face, { key })) : range(count).map(blank),
  );
}

/** One tile. It can be pressed only if given `onclick`. */
export function tile(number, { open = true, picked, lit, dots, onclick, key = number } = {}) {
  const counters = range(number).map(() => h("i"));
  return h(
    "button.sb-tile",
    {
      key,
      type: "button",
      class: [!open && "sb-down", lit && "sb-lit", dots && "sb-dotted"].filter(Boolean).join(" "),
      "aria-label": `Tile ${number}${open ? "" : ", shut"}`,
      "aria-description": lit ? "in the hint" : null,
      "aria-pressed": String(Boolean(picked)),
      "aria-disabled": onclick ? null : "true",
      "data-tile": number,
      "data-ghost": number,
      onclick,
    },
    h(
      "span.sb-leaf",
      { "aria-hidden": "true" },
      h("span.sb-face", null, h("b", null, number), dots && h("span.sb-dots", null, counters)),
      h("span.sb-back"),
    ),
    dots && !open && onclick && h("span.sb-dots", { "aria-hidden": "true" }, counters),
  );
}

/** The tray: a rack of tile()s, and whatever lies on the felt. */
export function tray(tiles, ...felt) {
  const across = tiles.length > 6 ? Math.ceil(tiles.length / 2) : tiles.length;
  return h(
    "div.sb-tray",
    { style: `--tiles:${tiles.length};--half:${across}` },
    tiles.length > 0 && h("div.sb-rack", { role: "group", "aria-label": "Tiles" }, tiles),
    h("div.sb-felt", null, felt),
  );
}

export function toggled(list, item) {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}

/** Number keys press tiles (0, - and = for 10 to 12), and the arrows move along them. */
export function tileKey(root, event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step) {
    const tiles = [...root.querySelectorAll(".sb-tile")];
    const from = tiles.indexOf(document.activeElement);
    tiles.at(from < 0 ? 0 : (from + step) % tiles.length)?.focus();
    return true;
  }
  const number = event.key.length === 1 ? TILE_KEYS.indexOf(event.key) + 1 : 0;
  const pressed = root.querySelector(`[data-tile="${number}"]`);
  pressed?.click();
  return Boolean(pressed);
}

export function confetti() {
  const piece = (n) => h("i", { style: `--n:${n};--x:${(n * 37) % 100}%;--wait:${(n * 53) % 70}` });
  return h("div.sb-confetti", { "aria-hidden": "true" }, range(36).map(piece));
}
