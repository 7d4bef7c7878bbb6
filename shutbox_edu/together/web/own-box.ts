// Everyone's box: the teacher rolls, so there is only Shut to press.

import { holder } from "#engine/company.ts";
import { button, h } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { bar } from "#engine/screen.ts";
import { felt } from "../../activities/board/web/felt.ts";
import * as play from "../../activities/board/web/play.ts";
import type { OwnBox } from "./app.ts";

export function ownBox(app: OwnBox) {
  const { view, ui, send } = app;
  const picking = view.choosable.length > 0;
  const main = { kind: "sb-go", "data-next": true };
  const buttons = [
    view.passTo
      ? button(phrase("Next: {name}", { name: view.passTo }), "next", () => send("next"), main)
      : button(phrase("Shut"), "down", () => send("move", { tiles: ui.picked }), {
          ...main,
          off: !picking || !ui.picked.length,
          "data-key": "s",
        }),
    button(phrase("Hint"), "hint", () => send("hint"), {
      kind: "sb-minor",
      off: !view.canHint,
      "data-key": "h",
    }),
  ];
  const onFelt = felt(app, !picking && view.shutSoFar && h("p.sb-so-far", view.shutSoFar));
  return [
    bar(app, phrase("Everyone's box"), play.tools(app)),
    play.surface(app, { holder: holder(view.page), onFelt, buttons }),
  ];
}
