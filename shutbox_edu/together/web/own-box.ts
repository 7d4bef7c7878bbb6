// Everyone's box: the teacher rolls, so there is only Shut to press.

import { holder } from "#engine/company.ts";
import { button, h, icon } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { bar } from "#engine/screen.ts";
import { felt } from "../../activities/board/web/felt.ts";
import * as play from "../../activities/board/web/play.ts";
import type { OwnBox } from "./app.ts";

export function ownBox(app: OwnBox) {
  const { view } = app;
  const picking = view.choosable.length > 0;
  const onFelt = felt(app, !picking && view.shutSoFar && h("p.sb-so-far", view.shutSoFar));
  return [
    bar(app, phrase("Everyone's box"), play.tools(app)),
    play.surface(app, { holder: holder(view.page), onFelt, buttons: buttons(app) }),
  ];
}

function buttons({ view, ui, send }: OwnBox) {
  const main = { kind: "sb-go", "data-next": true };
  if (view.passTo)
    return button(phrase("Next: {name}", { name: view.passTo }), "next", () => send("next"), main);
  if (!view.choosable.length)
    return h(
      "p.sb-watching.sb-centred",
      icon("eye"),
      icon("screen"),
      phrase("Look at the big screen"),
    );
  const move = () => send("move", { tiles: ui.picked });
  return [
    button(phrase("Shut"), "down", move, { ...main, off: !ui.picked.length, "data-key": "s" }),
    button(phrase("Hint"), "hint", () => send("hint"), { kind: "sb-minor", "data-key": "h" }),
  ];
}
