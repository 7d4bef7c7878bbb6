// Entering an answer, on the pad or the keyboard. It stays in `ui` until a button sends it.

import { numberPad } from "#engine/number-pad.ts";
import { tileKey } from "#engine/picking.ts";
import { focusNext } from "#engine/screen.ts";
import type { Practice } from "./app.ts";

/** A digit that would make too large a number starts a new one instead. */
function type({ view, ui, set }: Practice, digit: string) {
  const longer = Number((ui.typed ?? "") + digit);
  set({ typed: String(longer > view.largest ? digit : longer) });
}

/** Two digits in a row pick the tile that they spell, in place of the first digit's own. */
function spellTile(app: Practice, event: KeyboardEvent) {
  const { ui, root } = app;
  const tile = (number: string) => root.querySelector<HTMLElement>(`[data-tile="${number}"]`);
  // Any other change to what is picked makes a new list, and so ends the number.
  const tens = ui.spelt?.picked === ui.picked ? ui.spelt.digit : "";
  const spelt = tens && tile(tens + event.key);
  ui.spelt = null;
  if (spelt) {
    tile(tens)?.click();
    spelt.click();
  } else if (!tens || event.key !== "0") {
    tileKey(app, event);
    ui.spelt = { digit: event.key, picked: ui.picked };
  }
}

export const rubOut = ({ set }: Practice) => set({ typed: "", picked: [] });

export const pad = (app: Practice) =>
  numberPad((digit) => type(app, digit), app.view.phase !== "ask");

export function key(app: Practice, event: KeyboardEvent) {
  if (app.view.phase !== "ask") return false;
  if (event.key === "Backspace" || event.key === "Delete") rubOut(app);
  else if (event.key === "+" || event.key === ",") app.ui.spelt = null;
  else if (!/^\d$/.test(event.key)) return false;
  else {
    if (app.view.tiles.length) spellTile(app, event);
    else type(app, event.key);
    focusNext(app); // So Enter checks it.
  }
  return true;
}
