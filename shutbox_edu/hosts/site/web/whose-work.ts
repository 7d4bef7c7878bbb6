// A child has a card, and the guest has work. If it is theirs, it can be handed in.

import { type Action, type Child, dialog, h, icon } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import type { Profile } from "#views/hosts/home/view";
import type { Home } from "./home.ts";

export function whoseWork({ send }: Home, child: Profile, close: Action) {
  const answer = (mine: boolean, ...words: Child[]) => {
    const onclick = () => send("whose", { who: child.id, mine }, { queued: true });
    return h("button.sb-button.sb-pile", { type: "button", onclick }, words);
  };
  const body = h(
    "div.sb-dialog-body.sb-whose",
    h("p", phrase("Someone has played here as Guest. Who was it?")),
    h(
      "div.sb-flex",
      answer(
        true,
        h("span.sb-claimant", { "aria-hidden": "true" }, child.badge),
        phrase("It was me"),
      ),
      answer(false, h("span.sb-claimant", icon("people")), phrase("Someone else")),
    ),
    h(
      "p.sb-note",
      phrase("If it was you, that work is kept with your card, and can be handed in."),
    ),
  );
  return dialog(phrase("Whose work?"), close, body);
}
