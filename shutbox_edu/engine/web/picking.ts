// Picking tiles, or cells. What is picked stays in `ui.picked` until a button sends it.

import { keyOf } from "./keys.ts";
import type { App } from "./screen.ts";
import { tile } from "./toy.ts";

const TILE_KEYS = "1234567890-=[]\\";

/** The number that a key stands for, or 0. After 9 they go on along the keyboard, up to 15. */
export const numberKey = (event: KeyboardEvent) => [...TILE_KEYS].indexOf(keyOf(event)) + 1;

/** A click handler that picks the item, or puts it back. */
export function pick({ ui, set }: App, item: number) {
  return () => {
    const others = ui.picked.filter((each) => each !== item);
    set({ picked: ui.picked.includes(item) ? others : [...others, item] });
  };
}

interface Rack {
  open: number[];
  choosable: number[];
  lit: number[];
  dotted?: boolean;
  rods?: boolean;
  /** These look picked, though someone else chose them. */
  shown?: number[];
}

/** A tray's tiles. */
export function rack(
  app: App,
  numbers: number[],
  { open, choosable, lit, dotted, rods, shown = [] }: Rack,
) {
  return numbers.map((number) =>
    tile(number, {
      open: open.includes(number),
      picked: app.ui.picked.includes(number) || shown.includes(number),
      lit: lit.includes(number),
      dotted,
      rods,
      onclick: choosable.includes(number) ? pick(app, number) : null,
    }),
  );
}

/** Number keys press tiles, and the arrows move along them. */
export function tileKey({ root }: App, event: KeyboardEvent) {
  const tiles = [...root.querySelectorAll<HTMLElement>(".sb-tile")];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && tiles.length) {
    const from = tiles.indexOf(document.activeElement as HTMLElement);
    tiles.at(from < 0 ? 0 : (from + step) % tiles.length)?.focus();
    return true;
  }
  const pressed = root.querySelector<HTMLElement>(`[data-tile="${numberKey(event)}"]`);
  pressed?.click();
  return Boolean(pressed);
}
