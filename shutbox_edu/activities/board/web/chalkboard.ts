// Keeping the score: one sum at a time, typed on the pad, with practice's help after a slip.

import { heldBy } from "#engine/company.ts";
import { button, type Child, h, icon } from "#engine/dom.ts";
import { keyOf } from "#engine/keys.ts";
import { numberPad } from "#engine/number-pad.ts";
import { phrase } from "#engine/phrases.ts";
import { focusNext } from "#engine/screen.ts";
import { tray } from "#engine/toy.ts";
import type { Chalked } from "#views/activities/board/chalkboard";
import { help } from "../../practice/web/help.ts";
import type { Play } from "./app.ts";
import "./chalkboard.css";

/** A digit that would make too long a number starts a new one instead. */
function type({ view, ui, set }: Play, digit: string) {
  const longer = String(Number((ui.typed ?? "") + digit));
  set({ typed: longer.length > (view.chalk?.digits ?? 0) ? digit : longer });
}

export function chalkKey(app: Play, event: KeyboardEvent) {
  if (!app.view.mine) return false;
  if (keyOf(event) === "Backspace" || keyOf(event) === "Delete") app.set({ typed: "" });
  else if (!/^\d$/.test(keyOf(event))) return false;
  else {
    type(app, keyOf(event));
    focusNext(app); // So Enter checks it.
  }
  return true;
}

export function chalkboard(
  app: Play,
  chalk: Chalked,
  who: Parameters<typeof heldBy>[1],
  buttons: Child,
) {
  const { view, ui } = app;
  const tile = (number: number, place: number) =>
    h("li.sb-small-tile", { class: place >= chalk.added && "sb-to-come" }, number);
  const [first, second] = chalk.sum;
  const written = [
    h("ol.sb-wrap", { "aria-label": phrase("Tiles to add up") }, chalk.tiles.map(tile)),
    h("p.sb-chalked-last", { key: chalk.last, dir: "ltr" }, chalk.last),
    h(
      "p.sb-chalked.sb-centred",
      { dir: "ltr", "aria-hidden": "true" },
      chalk.to_total && icon("cup"),
      `${first} + ${second} =`,
      h("b", ui.typed || "?"),
    ),
    h(
      "p.sb-detail",
      { key: view.slip, class: view.slip && "sb-slip", "aria-hidden": "true" },
      view.headline,
    ),
    h("p.sb-unseen", { role: "status", "aria-atomic": "true" }, view.spoken),
    h("p.sb-unseen", { "aria-live": "polite" }, ui.typed),
  ];
  const board = tray(
    [],
    h("div.sb-chalkboard.sb-pile", written),
    chalk.help ? help(app, chalk.help) : app.hand.button("sb-cornered"),
  );
  return [
    heldBy(board, who),
    view.mine && numberPad((digit) => type(app, digit)),
    h("div.sb-actions", buttons || actions(app)),
  ];
}

function actions({ view, ui, send, set }: Play) {
  const check = () => send("score", { number: Number(ui.typed) });
  const hint = { kind: "sb-minor", off: !view.canHint, "data-key": "h" };
  return [
    button(phrase("Hint"), "hint", () => send("hint"), hint),
    button(phrase("Check"), "check", check, { kind: "sb-go", off: !ui.typed, "data-next": true }),
    button(phrase("Clear"), "erase", () => set({ typed: "" }), {
      kind: "sb-minor",
      off: !ui.typed,
    }),
  ];
}
