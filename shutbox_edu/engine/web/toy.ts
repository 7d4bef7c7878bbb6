// The wooden toy: a tray of hinged tiles over green felt, and dice. It knows no rules.

import { type Action, type Child, dots, h, type Props, picture, pressable, range } from "./dom.ts";
import { phrase } from "./phrases.ts";

type Key = string | number;

interface DieLooks {
  /** A new one makes it tumble. */
  key?: Key;
  colour?: string;
  /** With over six, it shows a numeral. */
  sides?: number;
  /** In place of its dots. */
  shows?: Child;
}

interface TileLooks {
  open?: boolean;
  picked?: boolean;
  lit?: boolean;
  dotted?: boolean;
  rods?: boolean;
  /** This makes it a button. It is null while the tile cannot be pressed. */
  onclick?: Action | null;
}

const MOST_DOTS = 20;
let alwaysDotted = false;

/** Whether the screen that is being drawn is for a pupil who has dots on every number. */
export function useDots(on: boolean) {
  alwaysDotted = on;
}

/** Whether that pupil's support puts dots on this number. */
export const wantsDots = (number: number) => alwaysDotted && number >= 0 && number <= MOST_DOTS;

function dieLabel(face: number, colour?: string) {
  if (colour === "red") return phrase("Red die showing {face}", { face });
  if (colour === "blue") return phrase("Blue die showing {face}", { face });
  return phrase("Die showing {face}", { face });
}

/** With no face it is waiting to be thrown. */
export function die(face?: number | null, { key, colour, shows, sides }: DieLooks = {}) {
  if (shows) return h("span.sb-die", { key }, shows);
  if (!face) return h("span.sb-die.sb-blank", { "aria-hidden": "true" });
  const label = dieLabel(face, colour);
  const props = { key, role: "img", "aria-label": label, class: colour && `sb-${colour}` };
  return faced("span", face, props, sides);
}

function faced(tag: string, face: number, props: Props, sides = 6) {
  if (sides > 6) return h(`${tag}.sb-die.sb-many-sided`, props, h("b", face));
  return h(`${tag}.sb-die.sb-face-${face}`, props);
}

/** A key for entering a real die. */
export function dieKey(face: number, props: Props, sides = 6) {
  const label = phrase("Enter {face}", { face });
  return faced("button", face, { type: "button", "aria-label": label, ...props }, sides);
}

/** The roll, or `count` blank dice. */
export function dice(faces: number[], key?: Key, count = 2, colours: string[] = [], sides = 6) {
  const thrown = faces.map((face, n) => die(face, { key, colour: colours[n], sides }));
  return h("div.sb-dice", faces.length ? thrown : range(count).map(() => die()));
}

/** Counters in rows of five. */
export const counters = (count: number) =>
  h("span.sb-dots", { "aria-hidden": "true" }, dots(count));

/** The front of a tile, which can also lie loose on the felt. With `rods`, it has one for each ten. */
export function tileFace(number: number, dotted?: boolean, rods?: boolean) {
  const tens = rods && h("span.sb-rods", dots(number / 10));
  return h("span.sb-face.sb-pile", h("b", figures(number)), dotted && counters(number), tens);
}

/** Three figures are marked, to be written smaller. */
export const figures = (number: number | string) =>
  String(number).length > 2 ? h("span.sb-three", number) : number;

/** A tile on its hinge. */
export function tile(number: number, { open, picked, lit, rods, onclick, ...own }: TileLooks) {
  const dotted = own.dotted || (!rods && wantsDots(number));
  const states = [!open && "sb-down", lit && "sb-lit", (dotted || rods) && "sb-dotted"];
  const looks = { key: number, class: states.filter(Boolean).join(" "), "data-ghost": number };
  const sides = [tileFace(number, dotted, rods), h("span.sb-back")];
  const leaf = h("span.sb-leaf", { "aria-hidden": "true" }, sides);
  if (onclick === undefined) return h("span.sb-tile", looks, leaf);
  const props = {
    ...pressable(onclick, onclick),
    "aria-label": open
      ? phrase("Tile {number}", { number })
      : phrase("Tile {number}, shut", { number }),
    "aria-description": lit ? phrase("in the hint") : null,
    "aria-pressed": String(picked),
    "data-tile": number,
  };
  const raisable = dotted && !open && onclick;
  return h("button.sb-tile", { ...looks, ...props }, leaf, raisable && counters(number));
}

/** The tray: a rack of tile()s, and whatever lies on the felt. */
export function tray(tiles: Child[], ...felt: Child[]) {
  const across = tiles.length > 6 ? Math.ceil(tiles.length / 2) : tiles.length;
  const style = `--tiles:${tiles.length};--half:${across}`;
  const looks = { class: tiles.length > 12 && "sb-long-rack" };
  const rack = h(
    "div.sb-rack.sb-wrap",
    { role: "group", "aria-label": phrase("Tiles"), ...looks },
    tiles,
  );
  return h("div.sb-tray", { style }, tiles.length > 0 && rack, h("div.sb-felt", felt));
}

/** A tray with the shelf of boxes, which Python drew, in place of its rack. */
export const shelved = (shelf: string, ...felt: Child[]) =>
  h("div.sb-tray", picture(shelf, "div"), h("div.sb-felt", felt));

/** How far Python has got with a long calculation. */
export function working(share: number, words = phrase("Working out the odds…")) {
  const bar = h("progress", { max: 1, value: share, "aria-label": words });
  return h("div.sb-working.sb-pile", h("span", words), bar);
}

/** A new `key` makes it fall again. */
export function confetti(key?: Key) {
  const piece = (n: number) =>
    h("i", { style: `--n:${n};--x:${(n * 37) % 100}%;--wait:${(n * 53) % 70}` });
  return h("div.sb-confetti", { key, "aria-hidden": "true" }, range(36).map(piece));
}
