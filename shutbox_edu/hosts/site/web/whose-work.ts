// A child has a card, and the guest has work. If it is theirs, it can be handed in.

import { dialog, h, icon } from "#engine/dom.ts";

export function whoseWork({ send }, child, close) {
  const answer = (mine, ...words) => {
    const onclick = () => send("whose", { who: child.id, mine }, { queued: true });
    return h("button.sb-button.sb-pile", { type: "button", onclick }, words);
  };
  const body = h(
    "div.sb-dialog-body.sb-whose",
    h("p", "Someone has played here as ", h("b", "Guest"), ". Who was it?"),
    h(
      "div.sb-flex",
      answer(true, h("span.sb-claimant", { "aria-hidden": "true" }, child.badge), "It was me"),
      answer(false, h("span.sb-claimant", icon("people")), "Someone else"),
    ),
    h("p.sb-note", "If it was you, that work is kept with your card, and can be handed in."),
  );
  return dialog("Whose work?", close, body);
}
