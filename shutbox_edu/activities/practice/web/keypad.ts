// Entering an answer, on the pad or the keyboard. It stays in `ui` until a button sends it.

import { keyOf } from "#engine/keys.ts";
import { numberPad } from "#engine/number-pad.ts";
import { tileKey } from "#engine/picking.ts";
import { focusNext } from "#engine/screen.ts";
import type { Practice } from "./app.ts";
import { cards, heap } from "./cards.ts";
import { isMoving } from "./help.ts";

/** A digit that would make too large a number starts a new one instead. */
function type({ view, ui, set }: Practice, digit: string) {
  const longer = Number((ui.typed ?? "") + digit);
  const largest = view.counted.length ? view.counted.length - 1 : view.largest;
  set({ typed: String(longer > largest ? digit : longer) });
}

/** Two digits in a row pick the tile that they spell, in place of the first digit's own. */
function spellTile(app: Practice, event: KeyboardEvent) {
  const { ui, root } = app;
  const tile = (number: string) => root.querySelector<HTMLElement>(`[data-tile="${number}"]`);
  // Any other change to what is picked makes a new list, and so ends the number.
  const tens = ui.spelt?.picked === ui.picked ? ui.spelt.digit : "";
  const spelt = tens && tile(tens + keyOf(event));
  ui.spelt = null;
  if (spelt) {
    tile(tens)?.click();
    spelt.click();
  } else if (!tens || keyOf(event) !== "0") {
    tileKey(app, event);
    ui.spelt = { digit: keyOf(event), picked: ui.picked };
  }
}

export const rubOut = ({ set }: Practice) => set({ typed: "", picked: [] });

/** The help is done first, so that the answer is found and not guessed. */
export const canAnswer = (app: Practice) =>
  app.view.phase === "ask" && !isMoving(app, app.view.help);

export function pad(app: Practice) {
  if (app.view.counted.length) return heap(app, canAnswer(app));
  if (app.view.cards.length) return cards(app, canAnswer(app));
  return numberPad((digit) => type(app, digit), !canAnswer(app));
}

export function key(app: Practice, event: KeyboardEvent) {
  if (!canAnswer(app)) return false;
  if (keyOf(event) === "Backspace" || keyOf(event) === "Delete") rubOut(app);
  else if (keyOf(event) === "+" || keyOf(event) === ",") app.ui.spelt = null;
  else if (!/^\d$/.test(keyOf(event))) return false;
  else {
    if (app.view.tiles.length) spellTile(app, event);
    else type(app, keyOf(event));
    focusNext(app); // So Enter checks it.
  }
  return true;
}
